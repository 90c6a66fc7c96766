// The worked math of classic.cpp.
#pragma once

#include "core/collision/classic_gravity.h"

namespace ponglab {

// A sentence names what was tested.
inline std::string_view wordsFor(Collider collider, std::string_view paddle,
                                 std::string_view obstacle) {
    return collider.isPaddle() ? paddle : obstacle;
}

inline Step& showStepAhead(Step& step, const Flight& flight, double dt, Vec2 next) {
    const Ball& ball = flight.ball;
    const Vec2 gravity = flight.parameters.gravity;
    const bool averages = flight.patches->averageVelocity && gravity != Vec2{};
    step.point("p", ball.position).velocity("v", ball.velocity, ball.position).number("Δt", dt);
    if (averages) {
        step.velocity("g", gravity, ball.position)
            .velocity("v_mean", velocityOfStep(flight, dt), ball.position)
            .from("{v} + {g} * [{Δt} / 2]");
    }
    return step.point("p′", next)
        .from(averages ? "{p} + {v_mean} * {Δt}" : "{p} + {v} * {Δt}")
        .shape(flight.body.outlineAt(ball.position))
        .shape(flight.body.outlineAt(next));
}

inline void noteMove(const Flight& flight, double dt, Vec2 next, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move, "Move")) {
        showStepAhead(*step, flight, dt, next)
            .say("The ball jumps to its new place. Nothing between the two places is tested.");
    }
}

inline void noteEdgeAtWall(const Flight& flight, Side side, Vec2 position, double edge, bool hit,
                           Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Edge at the wall?", sideId(side))) {
        const Axis axis = acrossAxis(side);
        const bool inX = axis == Axis::X;
        step->coordinate(inX ? "p_x" : "p_y", axis, position[axis])
            .number("R", flight.radius)
            .shape(flight.body.outlineAt(position))
            .coordinate("edge", axis, edge)
            .from(isLowSide(side) ? (inX ? "{p_x} − {R}" : "{p_y} − {R}")
                                  : (inX ? "{p_x} + {R}" : "{p_y} + {R}"))
            .coordinate("wall", axis, flight.parameters.court.box().edge(side))
            .check(isLowSide(side) ? "{edge} ≤ {wall}" : "{edge} ≥ {wall}", hit)
            .conclude(hit, "The ball's edge is at or past the wall, so the ball is turned round.",
                      "The ball's edge is short of the wall.");
    }
}

inline void noteDirectionCheck(const Flight& flight, Collider collider, Vec2 normal, bool closing,
                               Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Patch, "Heading into it?", collider.id)) {
        step->velocity("v", flight.ball.velocity, flight.ball.position)
            .direction("n", normal, flight.ball.position)
            .check("{v} · {n} < 0", closing)
            .conclude(
                closing,
                "The ball is heading into the surface, so the direction check lets it bounce.",
                "The ball is already leaving, so the direction check forbids a bounce.");
    }
}

inline void noteSnap(const Flight& flight, Collider collider, Vec2 point, Vec2 normal, double depth,
                     Vec2 snapped, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Patch, "Snap", collider.id)) {
        step->point("p", flight.ball.position)
            .point("q", point)
            .direction("n", normal, point)
            .number("R", flight.radius)
            .number("depth", depth)
            .from("{R} − ({p} − {q}) · {n}")
            .point("p′", snapped)
            .from("{p} + {depth} * {n}")
            .shape(flight.body.outlineAt(snapped))
            .say("The ball is put just against the surface.");
    }
}

inline void noteNudge(const Flight& flight, Collider collider, Vec2 point, Vec2 normal, Vec2 nudged,
                      Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Patch, "Nudge", collider.id)) {
        step->point("p", flight.ball.position)
            .number("nudge", flight.patches->nudge)
            .direction("n", normal, point)
            .point("p′", nudged)
            .from("{p} + {nudge} * {n}")
            .shape(flight.body.outlineAt(nudged))
            .say(wordsFor(
                collider, "The ball is shifted {nudge} px, whether or not that clears the paddle.",
                "The ball is shifted {nudge} px, whether or not that clears the obstacle."));
    }
}

} // namespace ponglab
