// Is the ball past the paddle's line, and level with the paddle?
//
// Move the ball. It is a hit if its edge is at or past the paddle's face, and its center b is
// within the paddle's length. For a paddle at the left:
//
//     edge ≤ face        and        b_min ≤ b ≤ b_max.
//
// If so, negate the velocity across the paddle. A brick has a face on every side. Ask the same of
// its top or bottom, whichever is nearer, and else of its left or right.
//
// Where it fails: "past the face" has no far bound. So no step is too long, but a ball that is
// already behind the paddle turns whenever the two are level, and zigzags there. And a ball that
// clips a corner has its center outside the paddle's length. At a brick's corner it is level with
// no side, so it goes in deep before it turns, or goes through.
#include "core/collision/classic.h"
#include "core/collision/classic_obstacles.h"
#include "core/collision/methods/past_the_line_notes.h"

namespace ponglab {
namespace {

// `leading` is the side of the ball that meets the face.
bool isPastAndLevel(const Flight& flight, Collider collider, Box box, Side leading) {
    const Axis along = alongAxis(leading);
    const double face = box.edge(opposite(leading));
    const double edge = boxAround(flight.ball.position, flight.radius).edge(leading);
    const bool past = isLowSide(leading) ? edge <= face : edge >= face;
    const bool level = spans(box, along, flight.ball.position[along]);
    notePastTheLine(flight, collider, box, leading, past, level);
    return past && level;
}

bool testPastTheLine(Flight& flight, Collider collider, Box paddle) {
    return isPastAndLevel(flight, collider, paddle, collider.side) &&
           bounceAcross(flight, collider, paddle);
}

bool testPastTheLinesOfBrick(Flight& flight, Collider collider, const Shape& outline) {
    const Box brick = boundingBoxOf(flight, collider, outline);
    for (const Axis axis : {Axis::Y, Axis::X}) {
        const bool inLowHalf = flight.ball.position[axis] < brick.center[axis];
        if (isPastAndLevel(flight, collider, brick, inLowHalf ? highSide(axis) : lowSide(axis))) {
            return negateOn(axis, flight, collider, brick);
        }
    }
    return false;
}

} // namespace

void stepPastTheLine(Flight& flight, double time) {
    moveThenTest(flight, time, testPastTheLine, testPastTheLinesOfBrick);
}

} // namespace ponglab
