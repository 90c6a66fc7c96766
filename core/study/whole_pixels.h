// Code that keeps its ball on whole pixels fails `flight` for that. The other families give it
// shots that rounding leaves alone, so that they tell of its bounces and of nothing else.
#pragma once

#include "core/study/check_shot.h"

namespace ponglab {

// If the ground's method rounds the ball's steps: a place that it leaves as it is.
std::optional<Vec2> pixelGridOf(const Scene& ground);

// The nearest shot that starts on that grid and takes whole steps.
CheckShot onPixelGrid(CheckShot shot, Vec2 grid);

} // namespace ponglab
