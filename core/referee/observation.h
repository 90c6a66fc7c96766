// All that the referee is given: the rules of the game, and what could be seen of one tick.
#pragma once

#include "core/model/trace.h"

#include <span>

namespace ponglab {

struct RefereeRules {
    const Parameters& parameters; // it reads the sizes, and the rules that may aim or move a ball
    int ball = 0;
    double slack = 1e-6; // px by which a position may be off through rounding

    const BallSettings& body() const { return parameters.balls[ball]; }
};

struct ObservedTick {
    double duration = 0;
    Vec2 from; // the ball's center
    Vec2 to;
    Vec2 startVelocity;
    Vec2 endVelocity;
    std::span<const PaddleMove> paddles;

    Vec2 moved() const { return to - from; }
    Vec2 step() const { return startVelocity * duration; }
    // A speed that is nothing but rounding may have either sign.
    bool reversed(Axis axis) const {
        return startVelocity[axis] * endVelocity[axis] < 0 &&
               std::abs(endVelocity[axis] - startVelocity[axis]) > 1e-9;
    }
};

// What a method may tell of itself. It makes a verdict more exact, and but for a wrong normal it
// never decides whether there is one.
struct MethodReport {
    std::span<const Contact> contacts; // those of other balls are ignored
    int substeps = 1;
};

} // namespace ponglab
