#include "widgets/export/film.h"

#include "core/files/csv.h"
#include "core/model/game_log.h"
#include "core/parameters/input_error.h"
#include "widgets/export/gif.h"

namespace ponglab {
namespace {

constexpr int maxFrames = 3000;

// Each frame's place in the run, in ticks. Only an edit changes the tick rate, so no tick is run. A
// log's frames count as even.
std::vector<double> frameTicks(const Scenario& scenario, Span span) {
    std::vector<double> places;
    const Parameters& opening = scenario.start.parameters;
    double tickRate = opening.own.log ? opening.own.log->conventions.tickRate : opening.tickRate;
    auto edit = scenario.edits.begin();
    for (auto place = static_cast<double>(span.first); place < static_cast<double>(span.last);) {
        for (; edit != scenario.edits.end() && edit->tick <= static_cast<Tick>(place); ++edit) {
            tickRate = edit->key == "tick_rate" ? std::get<double>(edit->value) : tickRate;
        }
        if (std::ssize(places) == maxFrames) {
            throw InputError(
                QObject::tr("A GIF may last %1 s. Choose fewer ticks or a faster playback.")
                    .arg(maxFrames / gifFramesPerSecond)
                    .toStdString());
        }
        places.push_back(place);
        place += span.playback * tickRate / gifFramesPerSecond;
    }
    places.push_back(static_cast<double>(span.last));
    return places;
}

} // namespace

void checkFilmLength(const Scenario& scenario, Span span) {
    frameTicks(scenario, span);
}

std::optional<QByteArray> filmOf(const Scenario& scenario, Span span, const Picture& like,
                                 const Framing& framing, const ProgressCallback& onProgress) {
    const std::vector<double> places = frameTicks(scenario, span);
    History history(scenario);
    history.extendTo(span.last);
    const int count = static_cast<int>(places.size());
    Frame frame;
    return encodeGif(framing.size, count, [&](int index) {
        if (!onProgress(index, count)) {
            return QImage();
        }
        showTick(frame, history, static_cast<Tick>(places[index]));
        const double share = places[index] - static_cast<double>(frame.tick());
        const Instant instant{
            frame, timeToPicture(frame, share * frame.scene.parameters.tickLength()),
            index == count - 1, like.instant.showsPastEvents, like.instant.refereed};
        return imageOf(courtFigure({.instant = instant,
                                    .overlays = like.overlays,
                                    .closeUp = like.closeUp,
                                    .focusesOnEvent = like.focusesOnEvent},
                                   framing));
    });
}

QByteArray tableOf(const Scenario& scenario, Span span) {
    QByteArray table;
    writeRunCsv(scenario, span.first, span.last,
                [&](const std::string& line) { table += QByteArrayView(line); });
    return table;
}

} // namespace ponglab
