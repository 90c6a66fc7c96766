#include "core/collision/classic.h"

#include "core/collision/bounce.h"
#include "core/collision/classic_notes.h"

namespace ponglab {

void moveThenTest(Flight& flight, PaddleTest test) {
    for (int substep = 1; substep <= flight.patches->substeps; ++substep) {
        const double time = endOfSubstep(flight, substep);
        const double dt = time - flight.flown;
        const Vec2 next = flight.ball.position + flight.ball.velocity * dt;
        noteMove(flight, dt, next);

        flight.moveTo(next, time);
        testWalls(flight, next);
        for (int paddle = 0; paddle < flight.parameters.paddleCount(); ++paddle) {
            test(flight, flight.paddleCollider(paddle), flight.paddles[paddle].at(time));
        }
    }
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
            bounce(flight, collider.id, point, inward(side));
            snapToSurface(flight, collider, point, inward(side));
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

void snapToSurface(Flight& flight, Collider collider, Vec2 point, Vec2 normal) {
    if (flight.patches->snap) {
        const double depth = flight.radius - dot(flight.ball.position - point, normal);
        const Vec2 snapped = flight.ball.position + normal * depth;
        noteSnap(flight, collider, point, normal, depth, snapped);
        flight.moveTo(snapped, flight.flown);
    }
}

void bounceOffPaddle(Flight& flight, Collider collider, Vec2 point, Vec2 normal) {
    bounce(flight, collider.id, point, normal);
    snapToSurface(flight, collider, point, normal);
    if (flight.patches->nudge != 0) {
        const Vec2 nudged = flight.ball.position + normal * flight.patches->nudge;
        noteNudge(flight, collider, point, normal, nudged);
        flight.moveTo(nudged, flight.flown);
    }
}

bool bounceAcross(Flight& flight, Collider collider, Box paddle) {
    if (!passesDirectionCheck(flight, collider, inward(collider.side))) {
        return false;
    }
    // Negating acts as if the ball had met whichever long side it is heading into.
    const bool headsForGoal = dot(flight.ball.velocity, inward(collider.side)) <= 0;
    const Side assumed = headsForGoal ? opposite(collider.side) : collider.side;
    const Vec2 point =
        closestPoint(paddle, flight.ball.position).with(acrossAxis(assumed), paddle.edge(assumed));
    bounceOffPaddle(flight, collider, point, outward(assumed));
    return true;
}

} // namespace ponglab
