// The momentum and the energy of all the balls in flight.
#pragma once

#include "core/model/scene.h"

namespace ponglab {

struct Totals {
    Vec2 momentum;
    double energy = 0; // kinetic plus potential, which is 0 at the court's lowest place
};

Totals totalsOf(const Scene& scene);

// Whether masses, gravity or restitution play a part.
inline bool hasDynamics(const Parameters& parameters) {
    return parameters.collision.betweenBalls || parameters.gravity != Vec2{} ||
           parameters.collision.restitution != 1;
}

} // namespace ponglab
