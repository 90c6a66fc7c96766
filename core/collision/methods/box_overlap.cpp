// Does the ball's bounding box overlap the paddle?
//
// Move the ball. With p its center, R its radius, c the paddle's center and h its half size, the
// boxes overlap when on both axes
//
//     |p − c| < h + R.
//
// If they do, negate the velocity across the paddle, wherever the ball hit. At a brick, negate
// v_y. Two balls are tested by their boxes too, and bounce along the line of centers.
//
// Where it fails: a ball that comes in by the paddle's end is still inside a tick later, and is
// negated again and again. The box's corners hit what the circle misses. And a step longer than
// the paddle and the ball together jumps the test. A ball that hits a brick's left or right side
// flies on into it, and one that hits two bricks at once is negated twice.
#include "core/collision/methods/box_overlap.h"

#include "core/collision/classic_balls.h"
#include "core/collision/classic_obstacles.h"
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

bool testBoxOverlap(Flight& flight, Collider collider, Box paddle) {
    return boxesOverlap(flight, collider, paddle) && bounceAcross(flight, collider, paddle);
}

bool testBoxOverlapAtBrick(Flight& flight, Collider collider, const Shape& outline) {
    const Box brick = boundingBoxOf(flight, collider, outline);
    return boxesOverlap(flight, collider, brick) && negateOn(Axis::Y, flight, collider, brick);
}

} // namespace

void stepBoxOverlap(Flight& flight, double time) {
    moveThenTest(flight, time, testBoxOverlap, testBoxOverlapAtBrick);
}

std::optional<BallOverlap> boxesOfBallsOverlap(const Flight& first, const Flight& second) {
    const Vec2 offset = first.ball.position - second.ball.position;
    const double reach = first.radius + second.radius;
    const bool overlapInX = std::abs(offset.x) < reach;
    const bool overlapInY = std::abs(offset.y) < reach;
    noteBoxesOfBalls(first, second, overlapInX, overlapInY);

    if (!overlapInX || !overlapInY) {
        return std::nullopt;
    }
    // Along the line of centers, the boxes part first on the axis that the line leans toward.
    const Vec2 n = lineOfCenters(first, second);
    return BallOverlap{n, reach / std::max(std::abs(n.x), std::abs(n.y)) - length(offset)};
}

} // namespace ponglab
