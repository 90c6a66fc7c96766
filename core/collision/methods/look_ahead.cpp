// Would the next position be a hit?
//
// Work out the next position p′ = p + v Δt, but do not go there yet. It is a hit if the center
// would be within the paddle's length and the ball's edge past the paddle's face. On a hit, or at
// a wall, turn and stay put for this tick.
//
// Where it fails: the ball turns in mid-air and loses a tick. And "past the face" has no far
// bound, so a paddle that slides over a ball behind it turns that ball every tick: it freezes.
#include "core/collision/classic.h"
#include "core/collision/methods/look_ahead_notes.h"

namespace ponglab {
namespace {

bool wouldHit(const Flight& flight, Collider collider, Box paddle, Vec2 next) {
    const Axis along = alongAxis(collider.side);
    const bool withinLength = spans(paddle, along, next[along]);
    const double face = paddle.edge(opposite(collider.side));
    const double edge = boxAround(next, flight.radius).edge(collider.side);
    const bool pastFace = isLowSide(collider.side) ? edge < face : edge > face;
    noteNextPosition(flight, collider, paddle, next, withinLength, pastFace);
    return withinLength && pastFace;
}

} // namespace

void flyLookAhead(Flight& flight) {
    for (int substep = 1; substep <= flight.patches->substeps; ++substep) {
        const double time = endOfSubstep(flight, substep);
        const double dt = time - flight.flown;
        const Vec2 next = flight.ball.position + flight.ball.velocity * dt;
        noteLookAhead(flight, dt, next);

        bool turnedBack = testWalls(flight, next);
        for (int paddle = 0; paddle < flight.parameters.paddleCount(); ++paddle) {
            const Collider collider = flight.paddleCollider(paddle);
            const Box box = flight.paddles[paddle].at(time);
            if (wouldHit(flight, collider, box, next) && bounceAcross(flight, collider, box)) {
                turnedBack = true;
            }
        }
        flight.moveTo(turnedBack ? flight.ball.position : next, time);
    }
}

} // namespace ponglab
