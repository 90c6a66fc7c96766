// The worked math of separating_axes.cpp.
#pragma once

#include "core/collision/classic_balls.h"
#include "core/collision/methods/separating_axes.h"

namespace ponglab {

// Two thin bars along the axis, side by side, just clear of the other shape on the ball's side.
inline void showShadows(Step& step, Vec2 ball, const Shape& solid, Vec2 axis,
                        std::array<Shadow, 2> shadows) {
    const Vec2 left = perpendicular(axis);
    const Vec2 aside = dot(ball - solid.box.center, left) < 0 ? -left : left;
    double away = dot(farthestCorner(solid, aside), aside) + solid.rounding + 4 * shadows[0].reach;
    for (const Shadow& shadow : shadows) {
        step.shape({{axis * shadow.middle + aside * away, {shadow.reach, 1}}, 0, axis});
        away += 4;
    }
}

inline void showReaches(Step& step, const Flight& flight, const Shape& solid,
                        std::array<Shadow, 2> shadows) {
    step.number("R", flight.radius)
        .number("reach_1", shadows[0].reach)
        .from(flight.body.shape == BallShape::Circle ? "{R}" : "{R} * (|{u.x}| + |{u.y}|)");
    if (isCircle(solid)) {
        step.number("reach_2", shadows[1].reach);
        return;
    }
    step.direction("u_1", solid.axis, solid.box.center)
        .direction("u_2", perpendicular(solid.axis), solid.box.center)
        .number("h_x", solid.box.half.x)
        .number("h_y", solid.box.half.y)
        .number("reach_2", shadows[1].reach)
        .from("{h_x} * |{u_1} · {u}| + {h_y} * |{u_2} · {u}|");
}

inline void noteShadows(const Flight& flight, ColliderId id, const Shape& solid, TriedAxis axis,
                        std::array<Shadow, 2> shadows, double depth,
                        Where where = Where::current()) {
    constexpr std::array titles{"Overlap on its first axis?",    "Overlap on its second axis?",
                                "Overlap on the ball's x axis?", "Overlap on the ball's y axis?",
                                "Overlap toward the corner?",    "Overlap on the line of centers?"};
    Step* step = flight.note(where, Stage::Test, titles[static_cast<int>(axis.kind)], id);
    if (step == nullptr) {
        return;
    }
    const Vec2 p = flight.ball.position;
    step->shape(solid)
        .shape(flight.body.outlineAt(p))
        .point("p", p)
        .point("c", solid.box.center)
        .direction("u", axis.direction, p);
    showShadows(*step, p, solid, axis.direction, shadows);
    showReaches(*step, flight, solid, shadows);
    step->number("mid_1", shadows[0].middle)
        .from("{p} · {u}")
        .number("mid_2", shadows[1].middle)
        .from("{c} · {u}")
        .number("overlap", depth)
        .from("{reach_1} + {reach_2} − |{mid_1} − {mid_2}|")
        .check("{overlap} > 0", depth > 0)
        .conclude(depth > 0,
                  "The shadows overlap by {overlap} px, so this axis does not separate the shapes.",
                  "The shadows do not overlap. One such axis proves that the shapes are apart, so "
                  "no other is tried.");
}

inline void noteLeastOverlap(const Flight& flight, Collider collider, const Shape& solid,
                             BallOverlap least, Vec2 outside, bool closing,
                             Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Least overlap: closing?", collider.id)) {
        step->shape(solid)
            .shape(flight.body.outlineAt(outside))
            .point("p", flight.ball.position)
            .direction("n", least.normal, outside)
            .number("depth", least.depth)
            .point("p′", outside)
            .from("{p} + {depth} * {n}")
            .velocity("v", flight.ball.velocity, outside)
            .check("{v} · {n} < 0", closing)
            .conclude(closing,
                      "No axis has a gap. The ball is pushed out along the one with the least "
                      "overlap. It is closing, so it bounces.",
                      "No axis has a gap. The ball is pushed out along the one with the least "
                      "overlap. It is not closing, so it does not bounce.");
    }
}

} // namespace ponglab
