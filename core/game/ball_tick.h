// A ball's part of a tick. The paddles' moves are already in the context.
#pragma once

#include "core/game/tick_context.h"

namespace ponglab {

// Most ticks are spent far from everything. These are the balls in flight that might not be.
BallSet ballsNearSomething(const Scene& scene, const TickContext& context);

// Stops each paddle that would pinch one of these balls.
void yieldToBalls(Scene& scene, TickContext& context, BallSet balls, Trace* trace);

// Flies one ball, has the referee watch it, and keeps the score.
void playBall(Scene& scene, const TickContext& context, int ball, bool inTheOpen, Trace* trace);

// All three of these, for a scene that is more than plain Pong. Returns the work that it took, as
// Flight::scriptWork counts it.
int playBallsTogether(Scene& scene, TickContext& context, Trace* trace);

} // namespace ponglab
