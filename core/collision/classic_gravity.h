// How does a beginner's ball fall?
//
// Move, and then add gravity. This is Euler's method:
//
//     p′ = p + v Δt        v′ = v + g Δt
//
// Where it fails: the ball moves all through the step at the velocity that it began with. So each
// step leaves it ½ g Δt² too high, and each bounce peaks above the last.
//
// The patch moves it by the mean of v and v′, which is v + ½ g Δt. That is the true parabola, and
// energy is kept. But a snap or a push out would still lift the ball for nothing, so the patch also
// takes back the speed that the ball gained while it fell that deep:
//
//     v_in′² = v_in² + 2 (g·n) depth
//
// What remains: a nudge lifts for nothing, and so does a snap between two balls. And with a
// restitution below 1 and no snap, a ball that ought to come to rest goes on sinking.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// The velocity at which the ball moves all through a step.
inline Vec2 velocityOfStep(const Flight& flight, double dt) {
    const Vec2 v = flight.ball.velocity;
    return flight.patches->averageVelocity ? v + flight.parameters.gravity * (dt / 2) : v;
}

void addGravity(Flight& flight, double dt);

struct Lift {
    bool rests = false; // too slow to leave the surface for one step, so it no longer moves into it
};

// For a ball that is about to be moved `depth` along the normal. It does nothing without the patch.
Lift payForLift(Flight& flight, Collider collider, Vec2 normal, double depth);

} // namespace ponglab
