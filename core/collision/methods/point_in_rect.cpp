// Is the ball's leading point in the paddle?
//
// Move the ball. Its leading point is its center p plus its radius R, in the direction "out", to
// the paddle's side of the court:
//
//     L = p + R out
//
// If L lies in the paddle, bounds included, negate the velocity across the paddle. For a brick, L
// is the top of a rising ball or the bottom of a falling one, and v_y is negated.
//
// Where it fails: once a step is longer than the paddle is thick, L can land beyond it. And a ball
// that clips a corner overlaps the paddle while L stays outside, so it goes through the corner of
// a brick. At a brick's left or right side it turns late, and on the wrong axis.
#include "core/collision/classic.h"
#include "core/collision/classic_obstacles.h"
#include "core/collision/methods/point_in_rect_notes.h"

namespace ponglab {
namespace {

bool leadingPointIsIn(const Flight& flight, Collider collider, Box box, Vec2 direction) {
    const Vec2 leading = flight.ball.position + direction * flight.radius;
    const bool hit = contains(box, leading);
    noteLeadingPoint(flight, collider, box, direction, leading, hit);
    return hit;
}

bool testPointInRect(Flight& flight, Collider collider, Box paddle) {
    return leadingPointIsIn(flight, collider, paddle, outward(collider.side)) &&
           bounceAcross(flight, collider, paddle);
}

bool testPointInBrick(Flight& flight, Collider collider, const Shape& outline) {
    const Box brick = boundingBoxOf(flight, collider, outline);
    const Vec2 ahead = outward(flight.ball.velocity.y > 0 ? Side::Bottom : Side::Top);
    return leadingPointIsIn(flight, collider, brick, ahead) &&
           negateOn(Axis::Y, flight, collider, brick);
}

} // namespace

void stepPointInRect(Flight& flight, double time) {
    moveThenTest(flight, time, testPointInRect, testPointInBrick);
}

} // namespace ponglab
