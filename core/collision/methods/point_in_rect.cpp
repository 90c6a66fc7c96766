// Is the ball's leading point in the paddle?
//
// Move the ball. Its leading point is its center p plus its radius R, in the direction d of the
// paddle's side of the court:
//
//     L = p + R d
//
// If L lies in the paddle, bounds included, negate the velocity across the paddle.
//
// Where it fails: once a step is longer than the paddle is thick, L can land beyond it. And a ball
// that clips a corner overlaps the paddle while L stays outside.
#include "core/collision/classic.h"

namespace ponglab {
namespace {

void testPaddle(Flight& flight, Surface surface, Box paddle) {
    const Vec2 center = flight.ball.position;
    const Vec2 leading = center + outward(surface.side) * flight.radius;
    const bool hit = contains(paddle, leading);

    if (Step* step = flight.note(Stage::Test, "Leading point inside?", surface)) {
        step->box(paddle)
            .circle(center, flight.radius)
            .point("p", center)
            .number("R", flight.radius)
            .direction("d", outward(surface.side), center)
            .point("L", leading)
            .from("{p} + {R} · {d}")
            .coordinate("x_min", Axis::X, paddle.low().x)
            .coordinate("x_max", Axis::X, paddle.high().x)
            .coordinate("y_min", Axis::Y, paddle.low().y)
            .coordinate("y_max", Axis::Y, paddle.high().y)
            .check("{x_min} ≤ {L.x} ≤ {x_max}", spans(paddle, Axis::X, leading.x))
            .check("{y_min} ≤ {L.y} ≤ {y_max}", spans(paddle, Axis::Y, leading.y))
            .conclude(hit, "The leading point is in the paddle: a hit.",
                      "The leading point is outside the paddle, so the method sees no hit.");
    }
    if (hit) {
        bounceAcross(flight, surface, paddle);
    }
}

} // namespace

void flyPointInRect(Flight& flight) {
    moveThenTest(flight, testPaddle);
}

} // namespace ponglab
