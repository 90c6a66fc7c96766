// Is the ball's leading point in the paddle?
//
// Move the ball. Its leading point is its center p plus its radius R, in the direction "out", to
// the paddle's side of the court:
//
//     L = p + R out
//
// If L lies in the paddle, bounds included, negate the velocity across the paddle.
//
// Where it fails: once a step is longer than the paddle is thick, L can land beyond it. And a ball
// that clips a corner overlaps the paddle while L stays outside.
#include "core/collision/classic.h"
#include "core/collision/methods/point_in_rect_notes.h"

namespace ponglab {
namespace {

void testPointInRect(Flight& flight, Collider collider, Box paddle) {
    const Vec2 leading = flight.ball.position + outward(collider.side) * flight.radius;
    const bool hit = contains(paddle, leading);
    noteLeadingPoint(flight, collider, paddle, leading, hit);

    if (hit) {
        bounceAcross(flight, collider, paddle);
    }
}

} // namespace

void flyPointInRect(Flight& flight) {
    moveThenTest(flight, testPointInRect);
}

} // namespace ponglab
