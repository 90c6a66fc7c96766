// Is the paddle's nearest point within the ball's radius?
//
// Move the ball. Clamp its center p into the paddle to get the nearest point q. It is a hit if
//
//     |p − q| ≤ R,        and then        n = (p − q) / |p − q|.
//
// Push the ball out along n, and bounce it if it is closing. A center inside the paddle has no
// such n, and leaves by the nearest side.
//
// Where it fails: a long step still jumps the paddle, and a ball that lands past the paddle's
// middle is pushed out through the back. It takes a square ball for a round one.
#include "core/collision/classic.h"
#include "core/collision/methods/closest_point_notes.h"

namespace ponglab {
namespace {

void testClosestPoint(Flight& flight, Collider collider, Box paddle) {
    const Vec2 nearest = closestPoint(paddle, flight.ball.position);
    const double distance = length(flight.ball.position - nearest);
    const bool hit = distance <= flight.radius;
    noteNearestPoint(flight, collider, paddle, nearest, distance, hit);

    if (!hit) {
        return;
    }
    const Separation exit = separation(paddle, flight.ball.position);
    flight.moveTo(exit.point + exit.normal * flight.radius, flight.flown);
    const bool closing = dot(flight.ball.velocity, exit.normal) < 0;
    notePushOut(flight, collider, paddle, exit, closing);

    if (closing) {
        bounceOffPaddle(flight, collider, exit.point, exit.normal);
    }
}

} // namespace

void flyClosestPoint(Flight& flight) {
    moveThenTest(flight, testClosestPoint);
}

} // namespace ponglab
