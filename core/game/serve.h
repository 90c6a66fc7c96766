// Putting a ball into play.
#pragma once

#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

// Returns a ball that left by a goal to the middle of the court.
void awaitServe(Scene& scene, int ball, Side leftBy);

// Counts one tick of waiting, and serves the balls whose wait is over.
[[gnu::noinline]] void serveWaitingBalls(Scene& scene, Trace* trace);

// Each paddle of the scene, standing still.
std::array<PaddleMove, maxPaddles> standingPaddles(const Scene& scene);

} // namespace ponglab
