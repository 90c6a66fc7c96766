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
#include "core/collision/methods/box_overlap.h"

#include "core/collision/classic.h"
#include "core/collision/methods/box_overlap_notes.h"

namespace ponglab {

bool boxesOverlap(const Flight& flight, Collider collider, Box paddle) {
    const Vec2 ball = flight.ball.position;
    const bool overlapInX = std::abs(ball.x - paddle.center.x) < paddle.half.x + flight.radius;
    const bool overlapInY = std::abs(ball.y - paddle.center.y) < paddle.half.y + flight.radius;
    noteBoxOverlap(flight, collider, paddle, overlapInX, overlapInY);
    return overlapInX && overlapInY;
}

namespace {

void testBoxOverlap(Flight& flight, Collider collider, Box paddle) {
    if (boxesOverlap(flight, collider, paddle)) {
        bounceAcross(flight, collider, paddle);
    }
}

} // namespace

void flyBoxOverlap(Flight& flight) {
    moveThenTest(flight, testBoxOverlap);
}

} // namespace ponglab
