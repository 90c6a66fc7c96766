// If the boxes overlap, which is the shortest way out?
//
// Move the ball. With p its center, R its radius, c the paddle's center and h its half size, the
// boxes overlap on each axis by
//
//     depth = h + R − |p − c|.
//
// The axis with the smaller depth is taken for the side that was hit. Push the ball out along it
// that far, and bounce it if it is closing.
//
// Where it fails: a long step still jumps the paddle, and a ball that lands past the middle is
// pushed out through the back. Near an end, a ball that came in by the face can be shallower on
// the other axis. And the box's corners hit what a circle misses. At a seam, the ball overlaps one
// brick by a sliver, and is bounced sideways off a side that is buried in the wall.
#include "core/collision/classic.h"
#include "core/collision/classic_gravity.h"
#include "core/collision/classic_obstacles.h"
#include "core/collision/methods/box_overlap.h"
#include "core/collision/methods/least_penetration_notes.h"

namespace ponglab {
namespace {

bool testLeastPenetration(Flight& flight, Collider collider, Box paddle) {
    if (!boxesOverlap(flight, collider, paddle)) {
        return false;
    }
    const Vec2 offset = flight.ball.position - paddle.center;
    const Vec2 depth{paddle.half.x + flight.radius - std::abs(offset.x),
                     paddle.half.y + flight.radius - std::abs(offset.y)};
    const Axis axis = depth.x <= depth.y ? Axis::X : Axis::Y;
    const Side side = offset[axis] < 0 ? lowSide(axis) : highSide(axis);
    const Vec2 outside = flight.ball.position + outward(side) * depth[axis];
    const Lift lift = payForLift(flight, collider, outward(side), depth[axis]);
    const bool closing = !lift.rests && dot(flight.ball.velocity, outward(side)) < 0;
    noteShallowestAxis(flight, collider, paddle, depth, side, outside, closing);

    flight.moveTo(outside, flight.flown);
    if (closing) {
        bounceAndPatch(flight, collider, closestPoint(paddle, outside), outward(side));
    }
    return closing;
}

bool testLeastPenetrationAtBrick(Flight& flight, Collider collider, const Shape& outline) {
    return testLeastPenetration(flight, collider, boundingBoxOf(flight, collider, outline));
}

} // namespace

void stepLeastPenetration(Flight& flight, double time) {
    moveThenTest(flight, time, testLeastPenetration, testLeastPenetrationAtBrick);
}

} // namespace ponglab
