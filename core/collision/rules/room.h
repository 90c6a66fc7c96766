// Where does a ball go when it starts a tick inside something?
//
// `swept` never leaves it there, but a slider can grow a paddle over it, and a classic method can
// hand it over. It is moved to the nearest place where it fits, and keeps its velocity.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Nothing, if the ball fits nowhere in the court.
std::optional<Vec2> nearestRoom(const Court& court, std::span<const PaddleMove> paddles,
                                Vec2 position, const BallSettings& ball);

void makeRoom(Flight& flight);

} // namespace ponglab
