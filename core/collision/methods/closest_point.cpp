// Is the paddle's nearest point within the ball's radius?
//
// Move the ball. Clamp its center p into the paddle to get the nearest point q. It is a hit if
//
//     |p − q| ≤ R,        and then        n = (p − q) / |p − q|.
//
// Push the ball out along n, and bounce it if it is closing. A center inside the paddle has no
// such n, and leaves by the nearest side.
//
// A turned box is clamped along its own two axes. A circle's nearest point is on the line of
// centers. So both get their true normal.
//
// Where it fails: a long step still jumps the paddle, and a ball that lands past the paddle's
// middle is pushed out through the back. It takes a square ball for a round one. And in a flat
// wall of bricks, a corner that is buried in a seam can be tested first, and sends the ball askew.
#include "core/collision/classic.h"
#include "core/collision/classic_gravity.h"
#include "core/collision/methods/closest_point_notes.h"

namespace ponglab {
namespace {

bool pushOutAndBounce(Flight& flight, Collider collider, const Shape& outline, Separation exit) {
    const Lift lift = payForLift(flight, collider, exit.normal, flight.radius - exit.distance);
    flight.moveTo(exit.point + exit.normal * flight.radius, flight.flown);
    const bool closing = !lift.rests && dot(flight.ball.velocity, exit.normal) < 0;
    notePushOut(flight, collider, outline, exit, closing);

    if (closing) {
        bounceAndPatch(flight, collider, exit.point, exit.normal);
    }
    return closing;
}

bool testClosestPoint(Flight& flight, Collider collider, Box paddle) {
    const Vec2 nearest = closestPoint(paddle, flight.ball.position);
    const double distance = length(flight.ball.position - nearest);
    const bool hit = distance <= flight.radius;
    noteNearestPoint(flight, collider, paddle, nearest, distance, hit);

    return hit &&
           pushOutAndBounce(flight, collider, {paddle}, separation(paddle, flight.ball.position));
}

bool reachesTurnedBox(const Flight& flight, Collider collider, const Shape& box) {
    const Vec2 offset = flight.ball.position - box.box.center;
    const Vec2 across = perpendicular(box.axis);
    const Vec2 own = closestPoint({{}, box.box.half}, {dot(offset, box.axis), dot(offset, across)});
    const Vec2 nearest = box.box.center + box.axis * own.x + across * own.y;
    const double distance = length(flight.ball.position - nearest);
    noteNearestOfTurnedBox(flight, collider, box, own, nearest, distance);
    return distance <= flight.radius;
}

bool reachesCircle(const Flight& flight, Collider collider, const Shape& circle) {
    const double distance = length(flight.ball.position - circle.box.center);
    const double reach = flight.radius + circle.rounding;
    noteDistanceToCircle(flight, collider, circle, distance, reach);
    return distance <= reach;
}

bool testClosestPointOfObstacle(Flight& flight, Collider collider, const Shape& outline) {
    if (!outline.isTurned() && outline.rounding == 0) {
        return testClosestPoint(flight, collider, outline.box);
    }
    const bool hit = outline.rounding > 0 ? reachesCircle(flight, collider, outline)
                                          : reachesTurnedBox(flight, collider, outline);
    return hit &&
           pushOutAndBounce(flight, collider, outline, separation(outline, flight.ball.position));
}

} // namespace

void stepClosestPoint(Flight& flight, double time) {
    moveThenTest(flight, time, testClosestPoint, testClosestPointOfObstacle);
}

} // namespace ponglab
