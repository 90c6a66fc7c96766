#include "widgets/export/film.h"

#include "core/files/csv.h"
#include "core/parameters/input_error.h"
#include "widgets/export/gif.h"

namespace ponglab {
namespace {

constexpr int maxFrames = 3000;

// Each frame's place in the run, in ticks. An edit may change the tick rate on the way.
std::vector<double> frameTicks(const History& history, Span span) {
    std::vector<double> places;
    for (auto place = static_cast<double>(span.first); place < static_cast<double>(span.last);) {
        if (std::ssize(places) == maxFrames) {
            throw InputError(
                QObject::tr("A GIF may last %1 s. Choose fewer ticks or a faster playback.")
                    .arg(maxFrames / gifFramesPerSecond)
                    .toStdString());
        }
        places.push_back(place);
        place += span.playback * history.sceneAt(static_cast<Tick>(place)).parameters.tickRate /
                 gifFramesPerSecond;
    }
    places.push_back(static_cast<double>(span.last));
    return places;
}

} // namespace

std::optional<QByteArray> filmOf(const Scenario& scenario, Span span, const Picture& like,
                                 const Framing& framing, const ProgressCallback& onProgress) {
    History history(scenario);
    history.extendTo(span.last);
    const std::vector<double> places = frameTicks(history, span);
    const int count = static_cast<int>(places.size());
    Frame frame;
    return encodeGif(framing.size, count, [&](int index) {
        if (!onProgress(index, count)) {
            return QImage();
        }
        showTick(frame, history, static_cast<Tick>(places[index]));
        const double share = places[index] - static_cast<double>(frame.tick());
        const Instant instant{frame, share * frame.scene.parameters.tickLength(),
                              index == count - 1, like.instant.showsPastEvents};
        return imageOf(courtFigure(
            {.instant = instant, .overlays = like.overlays, .closeUp = like.closeUp}, framing));
    });
}

QByteArray tableOf(const Scenario& scenario, Span span) {
    QByteArray table;
    writeRunCsv(scenario, span.first, span.last,
                [&](const std::string& line) { table += QByteArrayView(line); });
    return table;
}

} // namespace ponglab
