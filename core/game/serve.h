// Putting a ball into play.
#pragma once

#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

// Returns a ball that left by a goal to the middle of the court.
void awaitServe(Scene& scene, int ball, Side leftBy);

// Counts one tick of waiting, and serves the balls whose wait is over.
[[gnu::noinline]] void serveWaitingBalls(Scene& scene, std::span<const PaddleMove> moves,
                                         Trace* trace);

// The paddle that is about to serve a ball, or nobody.
inline int holderOf(const Parameters& parameters, const Ball& ball) {
    return ball.waiting && parameters.serve.from == ServeFrom::Paddle ? ball.lastHitter : nobody;
}

// The way that a ball would go if the player who holds it let go now. It swings to and fro. Nothing
// unless a player holds it.
std::optional<Vec2> aimOf(const Parameters& parameters, const Ball& ball);

// Each paddle of the scene, standing still.
std::array<PaddleMove, maxPaddles> standingPaddles(const Scene& scene);

} // namespace ponglab
