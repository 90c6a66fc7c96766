// The worked math of closest_point.cpp.
#pragma once

#include "core/collision/flight.h"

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
            .conclude(hit, "The paddle's nearest point is within the ball's radius.",
                      "The paddle's nearest point is {d} px away, beyond the ball's radius.");
    }
}

inline void notePushOut(const Flight& flight, Collider collider, Box paddle, const Separation& exit,
                        bool closing, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Pushed out: closing?", collider.id)) {
        step->box(paddle)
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
