// The worked math of swept_next.cpp.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

inline void noteTimeToLine(const Flight& flight, ColliderId collider, std::optional<Shape> shape,
                           const Motion& seen, Vec2 n, double gap, double time,
                           Where where = Where::current()) {
    const bool goal = colliderAt(flight.parameters, collider).kind == ColliderKind::Goal;
    Step* step = flight.note(where, Stage::Test,
                             goal    ? "Leaves the court?"
                             : shape ? "Touches a flat side?"
                                     : "Touches the wall?",
                             collider);
    if (step == nullptr) {
        return;
    }
    const double closing = -dot(seen.velocity, n);
    const double pull = -dot(seen.acceleration, n);
    if (shape) {
        step->shape(*shape);
    }
    step->as(StepRole::TimeOfImpact)
        .shape(flight.body.outlineAt(seen.position))
        .direction("n", n, seen.at(time))
        .number("d_go", gap)
        .velocity("v_rel", seen.velocity, seen.position)
        .number("v_in", closing)
        .from("−{v_rel} · {n}");
    // What is left of a gap by rounding may even be negative.
    if (time < 1e-12 || closing * closing + 2 * pull * gap < 0) {
        step->number("t", time).conclude(true, "The ball touches it already, and moves into it.",
                                         "");
        return;
    }
    if (pull == 0) {
        step->number("t", time).from("[{d_go} / {v_in}]");
    } else {
        step->velocity("acc", seen.acceleration, seen.position)
            .number("acc_in", pull)
            .from("−{acc} · {n}")
            .number("t", time)
            .from(closing > 0 ? "[2 * {d_go} / {v_in} + √[{v_in}² + 2 * {acc_in} * {d_go}]]"
                              : "[√[{v_in}² + 2 * {acc_in} * {d_go}] − {v_in} / {acc_in}]");
    }
    step->conclude(true, "The ball has {d_go} px to go, and gets there after {t} s.", "");
}

inline void noteTimeToCircle(const Flight& flight, ColliderId collider, const Shape& shape,
                             const Motion& seen, const Entry& entry, Where where) {
    const bool round = shape.box.half == Vec2{};
    Step* step = flight.note(where, Stage::Test,
                             !round              ? "Touches a corner?"
                             : collider.isBall() ? "Touches the other ball?"
                                                 : "Touches the circle?",
                             collider);
    if (step == nullptr) {
        return;
    }
    const Vec2 m = seen.position - entry.corner;
    const Vec2 v = seen.velocity;
    step->as(StepRole::TimeOfImpact)
        .shape(shape)
        .shape(flight.body.outlineAt(seen.position))
        .displacement("m", m, entry.corner)
        .velocity("v_rel", v, seen.position)
        .number("R_sum", shape.rounding);
    if (entry.time == 0) {
        step->number("t", 0).conclude(true, "The ball touches it already, and moves into it.", "");
    } else if (seen.acceleration == Vec2{}) {
        step->number("D", dot(v, v) * shape.rounding * shape.rounding - cross(m, v) * cross(m, v))
            .from("({v_rel} · {v_rel}) * {R_sum}² − cross({m}, {v_rel})²")
            .number("t", entry.time)
            .from("[−{m} · {v_rel} − √[{D}] / {v_rel} · {v_rel}]")
            .conclude(true,
                      round ? "After {t} s the two centers are {R_sum} px apart, so they touch."
                            : "After {t} s the ball's center is {R_sum} px from it, so they touch.",
                      "");
    } else {
        step->velocity("acc", seen.acceleration, seen.position)
            .number("t", entry.time)
            .number("d", length(seen.at(entry.time) - entry.corner))
            .from("|{m} + {v_rel} * {t} + [{t}² / 2] * {acc}|")
            .conclude(true,
                      "On a parabola, the time is found by halving. After {t} s the distance is "
                      "down to {R_sum} px, so they touch.",
                      "");
    }
}

// The shape is the other thing, grown by the ball.
inline void noteEntry(const Flight& flight, ColliderId collider, const Shape& shape,
                      const Motion& seen, const std::optional<Entry>& entry, double timeLeft,
                      Where where = Where::current()) {
    if (!wantsSteps(flight.trace)) {
        return;
    }
    if (entry && entry->atCorner) {
        noteTimeToCircle(flight, collider, shape, seen, *entry, where);
    } else if (entry) {
        const double gap = dot(seen.position - entry->corner, entry->normal) - shape.rounding;
        noteTimeToLine(flight, collider, shape, seen, entry->normal, gap, entry->time, where);
    } else if (Step* step = flight.note(where, Stage::Test, "Touches it in this tick?", collider)) {
        step->shape(shape)
            .point("p", seen.position)
            .velocity("v_rel", seen.velocity, seen.position)
            .number("d_go", separation(shape, seen.position).distance)
            .number("t_left", timeLeft)
            .conclude(false, "",
                      "It is {d_go} px away, and the ball's center does not enter this outline in "
                      "the {t_left} s that are left.");
    }
}

} // namespace ponglab
