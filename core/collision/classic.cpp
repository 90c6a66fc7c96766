#include "core/collision/classic.h"

#include "core/collision/bounce.h"
#include "core/collision/classic_gravity.h"
#include "core/collision/classic_notes.h"
#include "core/collision/classic_obstacles.h"

namespace ponglab {
namespace {

// The snap, if it is on, puts the ball just against the surface that it has bounced off.
void bounceAndSnap(Flight& flight, Collider collider, Vec2 point, Vec2 normal) {
    if (!flight.patches->snap) {
        bounce(flight, collider.id, point, normal);
        return;
    }
    const double depth = flight.radius - dot(flight.ball.position - point, normal);
    if (!payForLift(flight, collider, normal, depth).rests) {
        bounce(flight, collider.id, point, normal);
    }
    const Vec2 snapped = flight.ball.position + normal * depth;
    noteSnap(flight, collider, point, normal, depth, snapped);
    flight.moveTo(snapped, flight.flown);
}

void bounceOffSide(Flight& flight, Collider collider, Box box, Side side) {
    const Vec2 point =
        closestPoint(box, flight.ball.position).with(acrossAxis(side), box.edge(side));
    bounceAndPatch(flight, collider, point, outward(side));
}

} // namespace

void flyInSteps(Flight& flight, ClassicStep step) {
    for (int substep = 1; substep <= flight.patches->substeps; ++substep) {
        step(flight, endOfSubstep(flight, substep));
    }
}

void moveThenTest(Flight& flight, double time, PaddleTest testPaddle, ObstacleTest testObstacle) {
    const double dt = time - flight.flown;
    const Vec2 next = flight.ball.position + velocityOfStep(flight, dt) * dt;
    noteMove(flight, dt, next);

    flight.moveTo(next, time);
    addGravity(flight, dt);
    testWalls(flight, next);
    for (int paddle = 0; paddle < flight.parameters.paddleCount(); ++paddle) {
        testPaddle(flight, flight.paddleCollider(paddle), flight.paddles[paddle].at(time));
    }
    testObstacles(flight, next, testObstacle);
}

double endOfSubstep(const Flight& flight, int substep) {
    return flight.duration * (static_cast<double>(substep) / flight.patches->substeps);
}

bool testWalls(Flight& flight, Vec2 position) {
    const Court& court = flight.parameters.court;
    bool bounced = false;
    for (const Side side : allSides) {
        if (!court.isWall(side)) {
            continue;
        }
        const double wall = court.box().edge(side);
        const double edge = boxAround(position, flight.radius).edge(side);
        const bool hit = isLowSide(side) ? edge <= wall : edge >= wall;
        noteEdgeAtWall(flight, side, position, edge, hit);

        const Collider collider = colliderAt(flight.parameters, sideId(side));
        if (hit && passesDirectionCheck(flight, collider, inward(side))) {
            const Vec2 point = flight.ball.position.with(acrossAxis(side), wall);
            bounceAndSnap(flight, collider, point, inward(side));
            bounced = true;
        }
    }
    return bounced;
}

bool passesDirectionCheck(const Flight& flight, Collider collider, Vec2 normal) {
    if (!flight.patches->directionCheck) {
        return true;
    }
    const bool closing = dot(flight.ball.velocity, normal) < 0;
    noteDirectionCheck(flight, collider, normal, closing);
    return closing;
}

void nudgeAway(Flight& flight, Collider collider, Vec2 point, Vec2 normal) {
    if (flight.patches->nudge != 0) {
        const Vec2 nudged = flight.ball.position + normal * flight.patches->nudge;
        noteNudge(flight, collider, point, normal, nudged);
        flight.moveTo(nudged, flight.flown);
    }
}

void bounceAndPatch(Flight& flight, Collider collider, Vec2 point, Vec2 normal) {
    bounceAndSnap(flight, collider, point, normal);
    nudgeAway(flight, collider, point, normal);
}

bool bounceAcross(Flight& flight, Collider collider, Box paddle) {
    if (!passesDirectionCheck(flight, collider, inward(collider.side))) {
        return false;
    }
    // Negating acts as if the ball had met whichever long side it is heading into.
    const bool headsForGoal = dot(flight.ball.velocity, inward(collider.side)) <= 0;
    bounceOffSide(flight, collider, paddle, headsForGoal ? opposite(collider.side) : collider.side);
    return true;
}

bool negateOn(Axis axis, Flight& flight, Collider collider, Box brick) {
    const bool inLowHalf = flight.ball.position[axis] < brick.center[axis];
    if (!passesDirectionCheck(flight, collider, inLowHalf ? -unit(axis) : unit(axis))) {
        return false;
    }
    bounceOffSide(flight, collider, brick,
                  flight.ball.velocity[axis] > 0 ? lowSide(axis) : highSide(axis));
    return true;
}

} // namespace ponglab
