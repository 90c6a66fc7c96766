// What happens when a paddle's end closes on a ball against a wall?
//
// Each push adds twice the paddle's speed, and the pushes come ever faster as the gap closes:
// physics gives infinite speed. So under `swept` the paddle yields. It stands still for any tick
// in which it would push a trapped ball (one that cannot leave the paddle's lane before it is back
// from the wall) that
//
//   - has less than its own width of room to the wall, or
//   - would leave faster than `collision.pinch_speed`,
//
// and for any tick in which one ball would be pushed more than four times.
// A paddle that stands still adds no speed and takes no room, so the ball is safe.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// True, with flight.pinchedBy set, if this bounce is one that the paddle must not make.
bool isPinch(Flight& flight, const Contact& contact);

// Tries the tick for one ball, and stops each paddle that would pinch it. The flight's paddles
// must be the same ones as `paddles`. True if any was stopped.
bool yieldToBall(const Flight& flight, std::span<PaddleMove> paddles);

// The same for balls that fly together, all under the exact method.
void yieldToAll(std::span<const Flight> flights, std::span<PaddleMove> paddles);

} // namespace ponglab
