// Do a log's bounces happen where its stated sizes put the surfaces?
#pragma once

#include "core/model/events.h"
#include "core/model/game_log.h"

namespace ponglab {

// The usual bounce at one wall or paddle face.
struct BounceLine {
    Surface surface;
    double gap = 0;  // from the ball's edge where it turns; negative inside
    double step = 0; // the ball's, across the surface
    int bounces = 0;
    int tooFar = 0;    // of those, the ones that being a tick early or late does not explain
    int beyondEnd = 0; // further ones, on the line of a paddle's face but beside the paddle
};

// Only for the surfaces at which the bounces keep to one line.
std::vector<BounceLine> bounceLines(const GameLog& log, const Parameters& parameters);

// Fills in the log's `doubted`, with a warning for each such line.
void doubtSizes(GameLog& log, const Parameters& parameters);

} // namespace ponglab
