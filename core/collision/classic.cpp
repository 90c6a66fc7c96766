#include "core/collision/classic.h"

#include "core/collision/bounce.h"

namespace ponglab {
namespace {

bool edgeAtWall(const Flight& flight, Side side, Vec2 position) {
    const Axis axis = acrossAxis(side);
    const double wall = flight.parameters.court.box().edge(side);
    const double edge = boxAround(position, flight.radius).edge(side);
    const bool hit = isLowSide(side) ? edge <= wall : edge >= wall;

    if (Step* step = flight.note(Stage::Test, "Edge at the wall?", Surface{side})) {
        step->coordinate("p", axis, position[axis])
            .number("R", flight.radius)
            .circle(position, flight.radius)
            .coordinate("e", axis, edge)
            .from(isLowSide(side) ? "{p} − {R}" : "{p} + {R}")
            .coordinate("wall", axis, wall)
            .check(isLowSide(side) ? "{e} ≤ {wall}" : "{e} ≥ {wall}", hit)
            .conclude(hit, "The ball's edge is at or past the wall, so this axis is negated.",
                      "The ball's edge is short of the wall.");
    }
    return hit;
}

} // namespace

void moveThenTest(Flight& flight, PaddleTest test) {
    for (int substep = 1; substep <= flight.patches.substeps; ++substep) {
        const double time = endOfSubstep(flight, substep);
        flight.moveTo(
            positionAhead(
                flight, time, "Move",
                "The ball jumps to its new place. Nothing between the two places is tested."),
            time);
        testWalls(flight, flight.ball.position);
        for (int paddle = 0; paddle < flight.parameters.paddleCount(); ++paddle) {
            test(flight, flight.paddleSurface(paddle), flight.paddles[paddle].at(time));
        }
    }
}

double endOfSubstep(const Flight& flight, int substep) {
    return flight.duration * (static_cast<double>(substep) / flight.patches.substeps);
}

Vec2 positionAhead(const Flight& flight, double time, std::string_view title,
                   std::string_view sentence) {
    const Ball& ball = flight.ball;
    const Vec2 ahead = ball.position + ball.velocity * (time - flight.flown);
    if (Step* step = flight.note(Stage::Move, title)) {
        step->point("p", ball.position)
            .velocity("v", ball.velocity, ball.position)
            .number("Δt", time - flight.flown)
            .point("p′", ahead)
            .from("{p} + {v} · {Δt}")
            .circle(ball.position, flight.radius)
            .circle(ahead, flight.radius)
            .say(sentence);
    }
    return ahead;
}

bool testWalls(Flight& flight, Vec2 position) {
    const Court& court = flight.parameters.court;
    bool bounced = false;
    for (const Side side : allSides) {
        if (court.isWall(side) && edgeAtWall(flight, side, position) &&
            passesDirectionCheck(flight, Surface{side}, inward(side))) {
            Vec2 point = flight.ball.position;
            point[acrossAxis(side)] = court.box().edge(side);
            bounce(flight, Surface{side}, point, inward(side));
            bounced = true;
        }
    }
    return bounced;
}

bool boxesOverlap(const Flight& flight, Surface surface, Box paddle) {
    const Box ball = boxAround(flight.ball.position, flight.radius);
    const bool hit = overlap(ball, paddle);
    if (Step* step = flight.note(Stage::Test, "Boxes overlap?", surface)) {
        step->box(ball)
            .box(paddle)
            .point("p", ball.center)
            .point("c", paddle.center)
            .number("R", flight.radius)
            .number("h_x", paddle.half.x)
            .number("h_y", paddle.half.y)
            .check("|{p.x} − {c.x}| < {h_x} + {R}", overlapOn(Axis::X, ball, paddle))
            .check("|{p.y} − {c.y}| < {h_y} + {R}", overlapOn(Axis::Y, ball, paddle))
            .conclude(hit, "On both axes the centers are closer than the two half sizes together.",
                      "One axis on which the boxes are apart is enough to rule out a hit.");
    }
    return hit;
}

bool passesDirectionCheck(const Flight& flight, Surface surface, Vec2 normal) {
    if (!flight.patches.directionCheck) {
        return true;
    }
    const bool closing = dot(flight.ball.velocity, normal) < 0;
    if (Step* step = flight.note(Stage::Patch, "Heading into it?", surface)) {
        step->velocity("v", flight.ball.velocity, flight.ball.position)
            .direction("n", normal, flight.ball.position)
            .check("{v} · {n} < 0", closing)
            .conclude(closing, "The direction check lets the bounce happen.",
                      "The ball is already leaving, so the direction check forbids a bounce.");
    }
    return closing;
}

void bounceAndNudge(Flight& flight, Surface surface, Vec2 point, Vec2 normal) {
    bounce(flight, surface, point, normal);
    if (flight.patches.nudge == 0) {
        return;
    }
    const Vec2 before = flight.ball.position;
    flight.moveTo(before + normal * flight.patches.nudge, flight.flown);
    if (Step* step = flight.note(Stage::Patch, "Nudge", surface)) {
        step->point("p", before)
            .number("d", flight.patches.nudge)
            .direction("n", normal, point)
            .point("p′", flight.ball.position)
            .from("{p} + {d} · {n}")
            .circle(flight.ball.position, flight.radius)
            .say("The ball is shifted {d} px, whether or not that clears the paddle.");
    }
}

bool bounceAcross(Flight& flight, Surface surface, Box paddle) {
    if (!passesDirectionCheck(flight, surface, inward(surface.side))) {
        return false;
    }
    // Negating acts as if the ball had met whichever long side it is heading into.
    const bool headsForGoal = dot(flight.ball.velocity, inward(surface.side)) <= 0;
    const Side assumed = headsForGoal ? opposite(surface.side) : surface.side;
    Vec2 point = closestPoint(paddle, flight.ball.position);
    point[acrossAxis(assumed)] = paddle.edge(assumed);
    bounceAndNudge(flight, surface, point, outward(assumed));
    return true;
}

} // namespace ponglab
