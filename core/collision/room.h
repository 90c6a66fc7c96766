// Where does a ball go when it starts a tick inside something?
//
// `swept` never leaves it there, but a slider can grow a paddle over it, and a classic method can
// hand it over. It is moved to the nearest place where it fits, and keeps its velocity.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Nothing, if the ball fits nowhere in the court.
std::optional<Vec2> nearestRoom(const Court& court, std::span<const PaddleMove> paddles,
                                Vec2 position, double radius);

void makeRoom(Flight& flight);

// A ball in a slot exactly as wide as itself would bounce without end in no time at all. It keeps
// only the part of its velocity that runs along the slot.
void slideAlongSlot(Flight& flight, Vec2 normal);

// Most ticks are spent far from everything. True if the ball can touch nothing in this one.
inline bool inTheOpen(const Parameters& parameters, std::span<const PaddleMove> paddles, int index,
                      const Ball& ball) {
    const Vec2 p = ball.position;
    const Vec2 step = ball.velocity * parameters.tickLength();
    const double reach = parameters.balls[index].radius + std::abs(step.x) + std::abs(step.y) + 1;

    const auto near = [&](const PaddleMove& paddle) {
        const Vec2 move = paddle.end - paddle.start.center;
        return overlap(boxAround(p, reach + std::abs(move.x) + std::abs(move.y)), paddle.start);
    };
    return contains(grown(parameters.court.box(), -reach), p) &&
           std::ranges::none_of(paddles, near);
}

} // namespace ponglab
