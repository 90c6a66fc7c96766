// How do two balls leave each other?
//
// They push on each other only along the line of centers n, equally hard and in opposite
// directions. That push, summed over its short time, is the impulse j. They must part e times as
// fast as they closed, where e is the restitution. So, with masses m₁ and m₂:
//
//     j = −(1 + e) (v₁ − v₂)·n / (1/m₁ + 1/m₂)
//
//     v₁′ = v₁ + (j / m₁) n        v₂′ = v₂ − (j / m₂) n
//
// What one gains in momentum the other loses. Their motion across the line does not change.
//
// Where it fails: given two balls that are already parting, it pulls them together again.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline double impulseOf(double closingSpeed, double restitution, double mass, double otherMass) {
    return (1 + restitution) * closingSpeed / (1 / mass + 1 / otherMass);
}

// Bounces both where they now are, and gives each a contact. The normal points at the first.
void bounceBalls(Flight& first, Flight& second, Vec2 point, Vec2 normal);

} // namespace ponglab
