// A ball's part of a tick. The paddles' moves are already in the context.
#pragma once

#include "core/game/tick_context.h"

namespace ponglab {

// Most ticks are spent far from everything. These are the balls in flight that might not be.
BallSet ballsNearSomething(const Scene& scene, const TickContext& context);

// For a ball in the open, with no trace: the whole tick, if that is only a step. False if not.
bool coast(Scene& scene, const TickContext& context, int ball);

// The same for a scene with obstacles, if it has one ball, and that is in the open.
bool coastAlone(Scene& scene, const TickContext& context);

// Stops each paddle that would pinch one of these balls.
[[gnu::noinline]] void yieldToBalls(Scene& scene, TickContext& context, BallSet balls,
                                    Trace* trace);

// Flies one ball, has the referee watch it, and keeps the score.
[[gnu::noinline]] void playBall(Scene& scene, const TickContext& context, int ball, bool inTheOpen,
                                Trace* trace);

// The last two, for all balls of a scene that is more than plain Pong. Returns the work that it
// took, as Flight::scriptWork counts it.
[[gnu::noinline]] int playBallsTogether(Scene& scene, TickContext& context, Trace* trace);

} // namespace ponglab
