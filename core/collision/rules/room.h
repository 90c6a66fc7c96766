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

// The same among other solids too. Where those crowd it, the place is only near the nearest.
std::optional<Vec2> nearestRoom(const Court& court, std::span<const PaddleMove> paddles,
                                Vec2 position, const BallSettings& ball,
                                std::span<const Shape> solids);

// The outlines of the obstacles that still stand.
std::vector<Shape> standingObstacles(const Obstacles& obstacles, std::span<const int> hits);

void makeRoom(Flight& flight);

} // namespace ponglab
