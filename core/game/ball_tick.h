// A ball's part of a tick. The paddles' moves are already in the context.
#pragma once

#include "core/game/tick_context.h"

namespace ponglab {

using BallSet = unsigned; // a bit for each ball

constexpr bool holds(BallSet set, int ball) {
    return (set >> ball & 1U) != 0;
}

// Most ticks are spent far from everything. These are the balls in flight that might not be.
BallSet ballsNearSomething(const Scene& scene, const TickContext& context);

// Stops each paddle that would pinch one of these balls.
void yieldToBalls(Scene& scene, TickContext& context, BallSet balls, Trace* trace);

// Flies one ball, has the referee watch it, and keeps the score.
void playBall(Scene& scene, const TickContext& context, int ball, bool inTheOpen, Trace* trace);

} // namespace ponglab
