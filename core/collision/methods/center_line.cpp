// Which side of the paddle did the ball hit?
//
// Move the ball. If it heads for this paddle's side of the court and their boxes overlap, draw the
// segment from the ball's center p to the paddle's center p + r. Cross it with each side, q to
// q + s, in the order top, right, bottom, left:
//
//     α = cross(q − p, s) / cross(r, s)        β = cross(q − p, r) / cross(r, s)
//
// The first side that is not parallel and has both α and β in [0, 1] was hit. Negate the velocity
// along that side's normal. A brick is treated the same, whichever way the ball heads.
//
// Where it fails: with the ball's center inside the paddle, no side is crossed. On a long paddle,
// the line from a ball at the end runs through the face. And an end hit leaves the ball heading
// the same way, so it can repeat. A wide brick has the same trouble at its short sides, and two
// bricks at once negate twice.
#include "core/collision/classic.h"
#include "core/collision/classic_obstacles.h"
#include "core/collision/methods/box_overlap.h"
#include "core/collision/methods/center_line_notes.h"

namespace ponglab {
namespace {

bool bounceOffCrossedSide(Flight& flight, Collider collider, Box box) {
    const Segment line{flight.ball.position, box.center - flight.ball.position};
    for (const Side side : centerLineOrder) {
        const Crossing found = crossing(line, sideSegment(box, side));
        noteCrossing(flight, collider, box, side, found);

        if (found.crosses()) {
            if (!passesDirectionCheck(flight, collider, outward(side))) {
                return false;
            }
            bounceAndPatch(flight, collider, line.start + line.run * found.alpha, outward(side));
            return true;
        }
    }
    return false;
}

bool testCenterLine(Flight& flight, Collider collider, Box paddle) {
    const bool heading = dot(flight.ball.velocity, outward(collider.side)) > 0;
    noteHeading(flight, collider, heading);

    return heading && boxesOverlap(flight, collider, paddle) &&
           bounceOffCrossedSide(flight, collider, paddle);
}

bool testCenterLineAtBrick(Flight& flight, Collider collider, const Shape& outline) {
    const Box brick = boundingBoxOf(flight, collider, outline);
    return boxesOverlap(flight, collider, brick) && bounceOffCrossedSide(flight, collider, brick);
}

} // namespace

void stepCenterLine(Flight& flight, double time) {
    moveThenTest(flight, time, testCenterLine, testCenterLineAtBrick);
}

} // namespace ponglab
