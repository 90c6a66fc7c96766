// The search for the next thing that happens to a ball. swept_next.cpp tells how it works.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

// The ball must be in the grid, and so must those that it could meet. It skips the balls in `done`,
// which have already been tested against it.
Next findNext(const World& world, const Body& body, BallSet done);

} // namespace ponglab
