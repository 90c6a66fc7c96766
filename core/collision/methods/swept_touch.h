// The search for the ball's next touch. swept_touch.cpp tells how it works.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

struct Touch {
    double time = 0; // from now
    ColliderId collider;
    Vec2 normal;
    Vec2 surfaceVelocity;
    bool isGoal = false; // the ball has wholly crossed a goal line
};

// One paddle as it now stands, and how the ball comes at it.
struct Approach {
    ColliderId collider;
    Box paddle;
    Vec2 paddleVelocity;   // w
    Vec2 relativeVelocity; // u = v − w
    double timeLeft = 0;
};

// Nothing, if the way is clear for the rest of the tick.
std::optional<Touch> firstTouch(const Flight& flight);

// The point of the surface that the ball touches, once it has flown there.
Vec2 pointOf(const Touch& touch, const Flight& flight);

} // namespace ponglab
