// Would the next position be a hit?
//
// Work out the next position p′ = p + v Δt, but do not go there yet. It is a hit if the center
// would be within the paddle's length and the ball's edge past the paddle's face. On a hit, or at
// a wall, turn and stay put for this tick.
//
// At a brick, try the move in x alone and then the move in y alone. Negate each axis whose move
// would make the boxes overlap.
//
// Where it fails: the ball turns in mid-air and loses a tick. And "past the face" has no far
// bound, so a paddle that slides over a ball behind it turns that ball every tick: it freezes.
// A ball that heads straight for a brick's corner passes both tries, and moves into it. Two bricks
// at once negate it twice, so at a seam it stands still until one of them goes.
#include "core/collision/classic.h"
#include "core/collision/classic_gravity.h"
#include "core/collision/classic_obstacles.h"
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

bool tryEachAxis(Flight& flight, Collider collider, Box brick, Vec2 next) {
    bool turnedBack = false;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Vec2 tried = flight.ball.position.with(axis, next[axis]);
        const bool hit = overlap(boxAround(tried, flight.radius), brick);
        noteMoveOnAxis(flight, collider, brick, axis, tried, hit);

        if (hit && negateOn(axis, flight, collider, brick)) {
            turnedBack = true;
        }
    }
    return turnedBack;
}

} // namespace

void stepLookAhead(Flight& flight, double time) {
    const double dt = time - flight.flown;
    const Vec2 next = flight.ball.position + velocityOfStep(flight, dt) * dt;
    noteLookAhead(flight, dt, next);

    bool turnedBack = testWalls(flight, next);
    for (int paddle = 0; paddle < flight.parameters.paddleCount(); ++paddle) {
        const Collider collider = flight.paddleCollider(paddle);
        const Box box = flight.paddles[paddle].at(time);
        if (wouldHit(flight, collider, box, next) && bounceAcross(flight, collider, box)) {
            turnedBack = true;
        }
    }
    const auto testBrick = [next](Flight& same, Collider collider, const Shape& outline) {
        return tryEachAxis(same, collider, boundingBoxOf(same, collider, outline), next);
    };
    if (testObstacles(flight, next, testBrick) || turnedBack) {
        flight.moveTo(flight.ball.position, time);
    } else {
        flight.moveTo(next, time);
        addGravity(flight, dt);
    }
}

} // namespace ponglab
