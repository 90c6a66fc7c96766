// A span of ticks as a GIF or as a table.
#pragma once

#include "widgets/export/court_figure.h"

namespace ponglab {

struct Span {
    Tick first = 0;
    Tick last = 0;
    double playback = 1;
};

// Told how much is done out of how much. False gives up.
using ProgressCallback = std::function<bool(int done, int total)>;

// Throws InputError at once if the span takes too many frames.
void checkFilmLength(const Scenario& scenario, Span span);

// The span as the window would play it, in the overlays and style of a picture, and ending on its
// last tick as when paused.
std::optional<QByteArray> filmOf(const Scenario& scenario, Span span, const Picture& like,
                                 const Framing& framing, const ProgressCallback& onProgress);

QByteArray tableOf(const Scenario& scenario, Span span);

} // namespace ponglab
