// A span of ticks as a GIF or as a table.
#pragma once

#include "core/timeline/history.h"
#include "widgets/export/court_figure.h"
#include "widgets/export/gif.h"

namespace ponglab {

struct Span {
    Tick first = 0;
    Tick last = 0;
    double playback = 1;
};

// Throws InputError at once if the span takes too many frames.
void checkFilmLength(const Scenario& scenario, Span span);

// The span as the window would play it, in the overlays and style of a picture, and ending on its
// last tick as when paused.
class Film {
public:
    Film(const Scenario& scenario, Span span, const Picture& like, const Framing& framing);

    // Returns the share that is done.
    double drawNextFrame();
    const QByteArray& bytes() const { return gif_.bytes(); }

private:
    std::vector<double> places_; // each frame's, in ticks
    History history_;
    Picture like_;
    Framing framing_;
    Frame frame_;
    GifWriter gif_;
    std::size_t drawn_ = 0;
};

// All of it at once.
QByteArray filmOf(const Scenario& scenario, Span span, const Picture& like, const Framing& framing);

QByteArray tableOf(const Scenario& scenario, Span span);

} // namespace ponglab
