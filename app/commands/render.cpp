// ponglab render
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/disk.h"
#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "widgets/overlays/catalog.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>

namespace ponglab {
namespace {

QSize sizeFrom(const Arguments& arguments) {
    if (!arguments.has("size")) {
        return {1280, 720};
    }
    const QString typed = arguments.text("size");
    const QRegularExpressionMatch match =
        QRegularExpression("^([0-9]+) *[xX×] *([0-9]+)$").match(typed);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < 16 ||
        std::max(size.width(), size.height()) > 8192) {
        throw InputError(
            "--size: \"" + typed.toStdString() +
            "\" is not allowed; it must be WxH, each from 16 to 8192, such as 1920x1080");
    }
    return size;
}

OverlaySet overlaysFrom(const Arguments& arguments, const SavedView& saved) {
    if (!arguments.has("overlays")) {
        return saved.overlays ? OverlaySet(saved.overlays->begin(), saved.overlays->end())
                              : usualOverlays();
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
    const Arguments arguments(invocation.arguments,
                              {"tick", "to", "overlays", "size", "set", "output"});
    History history(arguments.scenario());
    const SavedView& saved = history.scenario().view;
    const Tick tick = saved.tick && !arguments.has("tick")
                          ? *saved.tick
                          : arguments.ticks("tick", maxRecordedTicks);
    const Tick to = arguments.has("to") ? arguments.ticks("to", maxRecordedTicks) : tick;
    const OverlaySet overlays = overlaysFrom(arguments, saved);
    const QString path = arguments.text("output");
    QImage image(sizeFrom(arguments), QImage::Format_RGB32);
    if (to < tick) {
        throw InputError("--to: it must not be less than --tick");
    }
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        throw InputError("-o " + path.toStdString() + ": the name must end in .png");
    }

    history.extendTo(tick);
    Frame frame;
    showTick(frame, history, tick);
    const std::vector<Path> onward = pathsBetween(history, tick, to - 1);

    qputenv("QT_QPA_PLATFORM", "offscreen"); // fonts need an application, but no display
    const QGuiApplication application(invocation.argc, invocation.argv);
    useColors(Theme::Dark);
    QPainter painter(&image);
    paintPicture(painter, wholeCourt(frame.scene.parameters.court.box(), image.rect()),
                 {.instant = {frame},
                  .overlays = overlays,
                  .ghostPaths = onward,
                  .ghostName = QObject::tr("path to tick %1").arg(to)});
    painter.end();

    QBuffer png;
    image.save(&png, "PNG");
    saveFile(path, png.data());
    return exitDone;
}

} // namespace ponglab
