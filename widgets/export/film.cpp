#include "widgets/export/film.h"

#include "core/files/csv.h"
#include "core/parameters/input_error.h"

namespace ponglab {
namespace {

constexpr int maxFrames = 3000;

// Each frame's place in the run, in ticks. Only an edit changes the tick rate, so no tick is run. A
// log's frames count as even.
std::vector<double> frameTicks(const Scenario& scenario, Span span) {
    std::vector<double> places;
    const Parameters& opening = scenario.start.parameters;
    double tickRate = opening.source->usualTickRate(opening);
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

Film::Film(const Scenario& scenario, Span span, const Picture& like, const Framing& framing)
    : places_(frameTicks(scenario, span)), history_(scenario), like_(like), framing_(framing),
      gif_(framing.size) {
    history_.extendTo(span.last);
}

double Film::drawNextFrame() {
    const double place = places_[drawn_++];
    const bool isLast = drawn_ == places_.size();
    showTick(frame_, history_, static_cast<Tick>(place));
    const double share = place - static_cast<double>(frame_.tick());
    const Instant instant{frame_,
                          timeToPicture(frame_, share * frame_.scene.parameters.tickLength()),
                          isLast, like_.instant.showsPastEvents, like_.instant.refereed};
    gif_.add(imageOf(courtFigure({.instant = instant,
                                  .overlays = like_.overlays,
                                  .closeUp = like_.closeUp,
                                  .settlesCrowd = like_.settlesCrowd},
                                 framing_)),
             isLast);
    return static_cast<double>(drawn_) / static_cast<double>(places_.size());
}

QByteArray filmOf(const Scenario& scenario, Span span, const Picture& like,
                  const Framing& framing) {
    Film film(scenario, span, like, framing);
    while (film.drawNextFrame() < 1) {
    }
    return film.bytes();
}

QByteArray tableOf(const Scenario& scenario, Span span) {
    QByteArray table;
    writeRunCsv(scenario, span.first, span.last,
                [&](const std::string& line) { table += QByteArrayView(line); });
    return table;
}

} // namespace ponglab
