// The parts of `intercept` that `rival` builds on. intercept.cpp tells the technique.
#pragma once

#include "core/ai/sight.h"

namespace ponglab {

struct Interception {
    Vec2 position; // the ball's center, on the paddle's contact line
    double time;   // from now
    int bounces;
};

// For a ball that approaches.
Interception intercept(const Sight& sight);

// Counts the time since the ball turned this way. True, with the step written down, while that is
// still less than the reaction time.
bool stillReacting(const Sight& sight, double reactionTime);

// While the ball is away: back to the middle.
Decision recenter(const Sight& sight, double speed);

} // namespace ponglab
