// The pairs of balls that a user's code is asked about.
#pragma once

#include "core/collision/flight.h"

namespace ponglab::script {

// Calls `meet` for each pair that the broad phase finds near, in the order of the balls. It may
// move both, and later pairs see that. `starts` are where the tick found the balls.
void forEachNearPair(std::span<Flight> flights, std::span<const Vec2> starts,
                     const std::function<void(Flight&, Flight&)>& meet);

std::vector<Vec2> positionsOf(std::span<const Flight> flights);

} // namespace ponglab::script
