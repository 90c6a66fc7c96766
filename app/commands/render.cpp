// ponglab render
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "widgets/export/film.h"
#include "widgets/export/saving.h"
#include "widgets/overlays/catalog.h"
#include "widgets/session/session.h"

#include <QGuiApplication>

namespace ponglab {
namespace {

OverlaySet overlaysFrom(const Arguments& arguments, const SavedView& saved) {
    if (!arguments.has("overlays")) {
        OverlaySet usual = usualOverlays();
        usual.emplace(drawingsOverlay);
        return saved.overlays ? OverlaySet(saved.overlays->begin(), saved.overlays->end()) : usual;
    }
    const std::vector<std::string> ids = overlayIds();
    std::vector<std::string> names = ids;
    names.insert(names.end(), {"all", "none"});
    OverlaySet chosen;
    for (const QString& word : arguments.text("overlays").split(',')) {
        const std::string& name = names[blaming("--overlays", [&] {
            return findName("overlay", word.trimmed().toStdString(), names);
        })];
        if (name == "all") {
            chosen.insert(ids.begin(), ids.end());
        } else if (name != "none") {
            chosen.insert(name);
        }
    }
    return chosen;
}

} // namespace

int renderScenario(const Invocation& invocation) {
    const Arguments arguments(
        invocation,
        {"tick", "to", "overlays", "size", "theme", "playback", "step", "set", "output"},
        {"math", "close-up"});
    History history(arguments.scenarioOrLog());
    const SavedView& saved = history.scenario().view;
    const Tick tick = saved.tick && !arguments.has("tick")
                          ? *saved.tick
                          : arguments.ticks("tick", maxRecordedTicks);
    const Span span{tick, arguments.has("to") ? arguments.ticks("to", maxRecordedTicks) : tick,
                    arguments.number("playback", playbackRange, 1)};
    if (span.last < span.first) {
        throw InputError("--to: it must not be less than --tick");
    }
    const QString path = arguments.text("output");
    const QString suffix = suffixAmong(path, figureSuffixes() << "gif" << "csv");
    Framing framing{arguments.size(), {}, arguments.has("math")};
    const OverlaySet overlays = overlaysFrom(arguments, saved);
    if (suffix == "csv") {
        saveFile(path, tableOf(history.scenario(), span));
        return exitDone;
    }

    if (suffix == "gif") {
        checkFilmLength(history.scenario(), span);
    }
    const auto application = startPainting(invocation, arguments);
    history.extendTo(tick);
    Frame frame;
    showTick(frame, history, tick);
    const bool closeUp = arguments.has("close-up");
    framing.part = closeUp ? std::optional{closeUpBox(frame)} : std::nullopt;
    const bool chosen = arguments.has("overlays");
    const int steps = static_cast<int>(frame.trace.steps.size());
    Picture picture{.instant = {.frame = frame,
                                .showsPastEvents = !closeUp,
                                .refereed = !chosen || !overlays.empty()},
                    .overlays = overlays,
                    .step =
                        arguments.has("step") ? arguments.whole("step", 1, steps, 1) - 1 : nobody,
                    .isolated = arguments.has("step"),
                    .closeUp = closeUp,
                    .settlesCrowd = !chosen};
    if (suffix == "gif") {
        saveFile(path, filmOf(history.scenario(), span, picture, framing));
        return exitDone;
    }
    const std::vector<Path> onward = pathsBetween(history, tick, span.last - 1);
    picture.ghostPaths = onward;
    picture.ghostName = QObject::tr("path to tick %1").arg(span.last);
    saveFile(path, encodeFigure(courtFigure(picture, framing), suffix));
    return exitDone;
}

} // namespace ponglab
