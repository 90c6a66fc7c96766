// Is the ball past the paddle's line, and level with the paddle?
//
// Move the ball. It is a hit if its edge is at or past the paddle's face, and its center b is
// within the paddle's length. For a paddle at the left:
//
//     edge ≤ face        and        b_min ≤ b ≤ b_max.
//
// If so, negate the velocity across the paddle.
//
// Where it fails: "past the face" has no far bound. So no step is too long, but a ball that is
// already behind the paddle turns whenever the two are level, and zigzags there. And a ball that
// clips a corner has its center outside the paddle's length.
#include "core/collision/classic.h"
#include "core/collision/methods/past_the_line_notes.h"

namespace ponglab {
namespace {

void testPastTheLine(Flight& flight, Collider collider, Box paddle) {
    const Axis along = alongAxis(collider.side);
    const double face = paddle.edge(opposite(collider.side));
    const double edge = boxAround(flight.ball.position, flight.radius).edge(collider.side);
    const bool past = isLowSide(collider.side) ? edge <= face : edge >= face;
    const bool level = spans(paddle, along, flight.ball.position[along]);
    notePastTheLine(flight, collider, paddle, edge, past, level);

    if (past && level) {
        bounceAcross(flight, collider, paddle);
    }
}

} // namespace

void flyPastTheLine(Flight& flight) {
    moveThenTest(flight, testPastTheLine);
}

} // namespace ponglab
