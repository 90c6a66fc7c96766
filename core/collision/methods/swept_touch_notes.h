// The worked math of swept_touch.cpp.
#pragma once

#include "core/collision/methods/swept_touch.h"

namespace ponglab {

inline void noteBorder(const Flight& flight, Side side, double distance, double time, bool hit,
                       Where where = Where::current()) {
    const bool wall = flight.parameters.court.isWall(side);
    if (Step* step = flight.note(where, Stage::Test,
                                 wall ? "Touches the wall?" : "Leaves the court?", sideId(side))) {
        const Vec2 p = flight.ball.position;
        const Vec2 n = inward(side);
        step->as(StepRole::TimeOfImpact)
            .shape(flight.body.outlineAt(p))
            .displacement("gap", n * distance, p - n * distance)
            .number("R", flight.radius)
            .velocity("v", flight.ball.velocity, p)
            .direction("n", n, p - n * distance)
            .number("t", time)
            .from(wall ? "[{gap} · {n} − {R} / −{v} · {n}]" : "[{gap} · {n} + {R} / −{v} · {n}]")
            .number("t_left", flight.duration - flight.flown)
            .check("{t} ≤ {t_left}", hit)
            .conclude(hit, "The ball gets there in {t} s, within this tick.",
                      "The ball needs {t} s to get there, and the tick has {t_left} s left.");
    }
}

inline void noteFlatSide(const Flight& flight, const Approach& approach, Side side, double time,
                         bool inTime, bool beside, Where where = Where::current()) {
    constexpr std::array titles{"Touches the left side?", "Touches the right side?",
                                "Touches the top side?", "Touches the bottom side?"};
    Step* step = flight.note(where, Stage::Test, titles[indexOf(side)], approach.collider);
    if (step == nullptr) {
        return;
    }
    const Vec2 p = flight.ball.position;
    const Vec2 relative = approach.relativeVelocity;
    const Vec2 n = outward(side);
    const Vec2 then = p + relative * time;
    const Axis along = alongAxis(side);
    const double distance = -depthInside(approach.paddle, side, p);
    const bool square = flight.body.shape == BallShape::Square;
    step->as(StepRole::TimeOfImpact)
        .box(approach.paddle)
        .shape(flight.body.outlineAt(then))
        .point("p", p)
        .velocity("v_rel", relative, p)
        .number("R", flight.radius)
        .displacement("gap", n * distance, p - n * distance)
        .direction("n", n, then - n * flight.radius)
        .number("d_go", distance - flight.radius)
        .from("{gap} · {n} − {R}")
        .number("t", time)
        .from("[{d_go} / −{v_rel} · {n}]")
        .coordinate("b", along, then[along])
        .from(along == Axis::X ? "{p.x} + {v_rel.x} * {t}" : "{p.y} + {v_rel.y} * {t}")
        .number("t_left", approach.timeLeft)
        .coordinate("b_min", along, approach.paddle.low()[along])
        .coordinate("b_max", along, approach.paddle.high()[along])
        .check("{t} ≤ {t_left}", inTime)
        .check(!square  ? "{b_min} ≤ {b} ≤ {b_max}"
               : beside ? "{b_min} − {R} ≤ {b} ≤ {b_max} + {R}"
                        : "{b_min} − {R} < {b} < {b_max} + {R}",
               beside)
        .conclude(inTime && beside,
                  "The ball has {d_go} px to go, and touches this side after {t} s.",
                  inTime ? "The ball gets level with this side, but passes beyond its end."
                         : "The tick ends before the ball gets to this side.");
}

inline void noteCorner(const Flight& flight, const Approach& approach, int which,
                       double discriminant, std::optional<double> time, bool hit,
                       Where where = Where::current()) {
    constexpr std::array titles{"Top left corner?", "Top right corner?", "Bottom right corner?",
                                "Bottom left corner?"};
    Step* step = flight.note(where, Stage::Test, titles[which], approach.collider);
    if (step == nullptr) {
        return;
    }
    const Vec2 corner = approach.paddle.corners()[which];
    step->as(StepRole::TimeOfImpact)
        .shape(flight.body.outlineAt(corner))
        .displacement("m", flight.ball.position - corner, corner)
        .velocity("v_rel", approach.relativeVelocity, flight.ball.position)
        .number("R", flight.radius)
        .number("D", discriminant)
        .from("({v_rel} · {v_rel}) * {R}² − cross({m}, {v_rel})²")
        .check("{D} > 0", discriminant > 0);
    if (time) {
        step->number("t", *time)
            .from("[−{m} · {v_rel} − √[{D}] / {v_rel} · {v_rel}]")
            .number("t_left", approach.timeLeft)
            .check("{t} ≤ {t_left}", hit);
    }
    step->conclude(hit, "The ball touches this corner after {t} s.",
                   time ? "The tick ends before the ball gets to this corner."
                        : "The ball's path passes clear of this corner.");
}

inline void noteBroadPhase(const Flight& flight, const Approach& approach, Box reach, bool overlaps,
                           Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Path comes near?", approach.collider)) {
        const Box paddle = approach.paddle;
        const Vec2 limit = reach.half + paddle.half;
        step->box(reach)
            .box(paddle)
            .point("mid", reach.center)
            .point("c", paddle.center)
            .velocity("v", flight.ball.velocity, flight.ball.position)
            .velocity("w", approach.paddleVelocity, paddle.center)
            .velocity("v_rel", approach.relativeVelocity, flight.ball.position)
            .from("{v} − {w}")
            .number("reach_x", limit.x)
            .number("reach_y", limit.y)
            .check("|{mid.x} − {c.x}| < {reach_x}", overlapOn(Axis::X, reach, paddle))
            .check("|{mid.y} − {c.y}| < {reach_y}", overlapOn(Axis::Y, reach, paddle))
            .conclude(
                overlaps,
                "The ball's path comes near this paddle, so its sides and corners are tested next.",
                "The ball's path stays far from this paddle, so there is no need to test it.");
    }
}

} // namespace ponglab
