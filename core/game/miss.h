// Why did a paddle miss?
//
// A miss is a ball passing the paddle's middle line beside the paddle, on its way to that side.
// For an AI the cause is the first of these that holds:
//   on purpose     it had planned to miss;
//   wrong belief   even at its target it would not have covered the ball;
//   deadzone       it was resting, with the target inside its deadzone;
//   too slow       it was still on its way.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Adds to the flown flight's trace.
void findMisses(const Flight& flown);

// The first instant at which a path crosses a line on its way to one side of the court.
std::optional<Waypoint> crossingToward(const Path& path, Side side, double line);

} // namespace ponglab
