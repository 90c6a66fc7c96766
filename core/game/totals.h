// The sums that physics keeps, over the balls in flight.
#pragma once

#include "core/model/scene.h"

namespace ponglab {

// Whether masses, gravity or restitution play a part.
inline bool hasDynamics(const Parameters& parameters) {
    return parameters.collision.betweenBalls || parameters.gravity != Vec2{} ||
           parameters.collision.restitution != 1;
}

inline Vec2 totalMomentum(const Parameters& parameters, const State& state) {
    Vec2 momentum;
    for (int index = 0; index < parameters.ballCount(); ++index) {
        const Ball& ball = state.balls[index];
        momentum += ball.waiting ? Vec2{} : ball.velocity * parameters.balls[index].mass;
    }
    return momentum;
}

// ½ m v², m g h, and a solid disc's ¼ m R² ω². A ball's height is 0 where it lies lowest in the
// court.
inline double totalEnergy(const Parameters& parameters, const State& state) {
    const Vec2 g = parameters.gravity;
    double energy = 0;
    for (int index = 0; index < parameters.ballCount(); ++index) {
        const Ball& ball = state.balls[index];
        const BallSettings& body = parameters.balls[index];
        const Vec2 lowest = farthestCorner({grown(parameters.court.box(), -body.radius)}, g);
        const double rim = body.radius * ball.spin;
        const double perMass =
            dot(ball.velocity, ball.velocity) / 2 + dot(g, lowest - ball.position) + rim * rim / 4;
        energy += ball.waiting ? 0 : body.mass * perMass;
    }
    return energy;
}

} // namespace ponglab
