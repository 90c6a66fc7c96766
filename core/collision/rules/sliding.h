// How long does a surface go on holding up a ball that slides along it?
//
// A flat side does so to its very end. A curve falls away at once, so a ball follows it in straight
// pieces, each of which ends a ten-thousandth of a px above it. In a pile, a piece lasts the tick.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

// From the tick's start; `never`, if not in this tick.
double timeOfSlidingOff(const World& world, const Body& body, ColliderId support, Vec2 normal,
                        bool alone);

} // namespace ponglab
