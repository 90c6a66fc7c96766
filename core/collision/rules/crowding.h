// Where do balls go that start a tick inside something, or inside each other?
//
// A ball that is deep inside goes to the nearest place where it fits (room.h). Shallow overlaps, as
// in a rack whose numbers were rounded, are undone all at once, by the least shifts that do it.
// Velocities stay as they are.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

// The balls must be in the grid, and will be again.
// Only the suspects can be inside something. False if none is.
bool makeRoomForAll(World& world, BallSet suspects);

} // namespace ponglab
