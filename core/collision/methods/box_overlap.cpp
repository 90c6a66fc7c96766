// Does the ball's bounding box overlap the paddle?
//
// Move the ball. With p its center, R its radius, c the paddle's center and h its half size, the
// boxes overlap when on both axes
//
//     |p − c| < h + R.
//
// If they do, negate the velocity across the paddle, wherever the ball hit.
//
// Where it fails: a ball that comes in by the paddle's end is still inside a tick later, and is
// negated again and again. The box's corners hit what the circle misses. And a step longer than
// the paddle and the ball together jumps the test.
#include "core/collision/classic.h"

namespace ponglab {
namespace {

void testPaddle(Flight& flight, Surface surface, Box paddle) {
    if (boxesOverlap(flight, surface, paddle)) {
        bounceAcross(flight, surface, paddle);
    }
}

} // namespace

void flyBoxOverlap(Flight& flight) {
    moveThenTest(flight, testPaddle);
}

} // namespace ponglab
