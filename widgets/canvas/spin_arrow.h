// The picture of a spin: an arrow that runs round the ball, the farther the faster.
#pragma once

#include "widgets/canvas/canvas.h"

namespace ponglab {

void paintSpinArrow(Canvas& canvas, Vec2 center, double radius, double spin, const Ink& ink);

} // namespace ponglab
