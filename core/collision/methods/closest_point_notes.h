// The worked math of closest_point.cpp.
#pragma once

#include "core/collision/classic_notes.h"

namespace ponglab {

inline void noteNearestPoint(const Flight& flight, Collider collider, Box paddle, Vec2 nearest,
                             double distance, bool hit, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Within the radius?", collider.id)) {
        step->box(paddle)
            .shape({{flight.ball.position, {}}, flight.radius})
            .point("p", flight.ball.position)
            .point("low", paddle.low())
            .point("high", paddle.high())
            .point("q", nearest)
            .from("clamp({p}, {low}, {high})")
            .number("d", distance)
            .from("|{p} − {q}|")
            .number("R", flight.radius)
            .check("{d} ≤ {R}", hit)
            .conclude(
                hit,
                wordsFor(collider, "The paddle's nearest point is within the ball's radius.",
                         "The box's nearest point is within the ball's radius."),
                wordsFor(collider,
                         "The paddle's nearest point is {d} px away, beyond the ball's radius.",
                         "The box's nearest point is {d} px away, beyond the ball's radius."));
    }
}

inline void noteNearestOfTurnedBox(const Flight& flight, Collider collider, const Shape& box,
                                   Vec2 own, Vec2 nearest, double distance,
                                   Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Within the radius?", collider.id)) {
        const bool hit = distance <= flight.radius;
        step->shape(box)
            .shape({{flight.ball.position, {}}, flight.radius})
            .point("p", flight.ball.position)
            .point("c", box.box.center)
            .direction("u_1", box.axis, box.box.center)
            .direction("u_2", perpendicular(box.axis), box.box.center)
            .number("h_x", box.box.half.x)
            .number("h_y", box.box.half.y)
            .number("q_1", own.x)
            .from("clamp(({p} − {c}) · {u_1}, −{h_x}, {h_x})")
            .number("q_2", own.y)
            .from("clamp(({p} − {c}) · {u_2}, −{h_y}, {h_y})")
            .point("q", nearest)
            .from("{c} + {q_1} * {u_1} + {q_2} * {u_2}")
            .number("d", distance)
            .from("|{p} − {q}|")
            .number("R", flight.radius)
            .check("{d} ≤ {R}", hit)
            .conclude(hit, "The box's nearest point is within the ball's radius.",
                      "The box's nearest point is {d} px away, beyond the ball's radius.");
    }
}

inline void noteDistanceToCircle(const Flight& flight, Collider collider, const Shape& circle,
                                 double distance, double reach, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Within both radii?", collider.id)) {
        step->shape(circle)
            .shape({{flight.ball.position, {}}, flight.radius})
            .point("p", flight.ball.position)
            .point("c", circle.box.center)
            .number("R_sum", reach)
            .number("d", distance)
            .from("|{p} − {c}|")
            .check("{d} ≤ {R_sum}", distance <= reach)
            .conclude(distance <= reach, "The centers are within the two radii together: a hit.",
                      "The centers are {d} px apart, farther than the two radii together.");
    }
}

inline void notePushOut(const Flight& flight, Collider collider, const Shape& outline,
                        const Separation& exit, bool closing, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Pushed out: closing?", collider.id)) {
        step->shape(outline)
            .shape({{flight.ball.position, {}}, flight.radius})
            .point("q", exit.point)
            .number("R", flight.radius)
            .direction("n", exit.normal, exit.point)
            .point("p′", flight.ball.position)
            .from("{q} + {R} * {n}")
            .velocity("v", flight.ball.velocity, flight.ball.position)
            .check("{v} · {n} < 0", closing)
            .conclude(closing,
                      "The ball is put outside by the shortest way. It is closing on that side, so "
                      "it bounces.",
                      "The ball is put outside by the shortest way. It is leaving that side, so it "
                      "does not bounce.");
    }
}

} // namespace ponglab
