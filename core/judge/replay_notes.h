// The worked math of replay.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteRows(const Flight& flight, Vec2 logged, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move, "From this row to the next")) {
        const Ball& ball = flight.ball;
        const Vec2 straight = ball.position + ball.velocity * flight.duration;
        step->point("p", ball.position)
            .velocity("v", ball.velocity, ball.position)
            .number("Δt", flight.duration)
            .point("p_free", straight)
            .from("{p} + {v} * {Δt}")
            .point("p′", logged)
            .number("d", length(logged - straight))
            .from("|{p′} − {p_free}|")
            .shape(flight.body.outlineAt(logged))
            .say("The next row has the ball's center {d} px from where its velocity would take "
                 "it.");
    }
}

inline void noteNewVelocity(const Flight& flight, Vec2 before, Where where = Where::current()) {
    const Vec2 fall = flight.parameters.gravity * flight.duration;
    if (length(flight.ball.velocity - before - fall) <= length(fall) / 10) {
        return;
    }
    if (Step* step = flight.note(where, Stage::Response, "The velocity changed")) {
        step->as(StepRole::NewVelocity)
            .velocity("v", before, flight.ball.position)
            .velocity("v′", flight.ball.velocity, flight.ball.position)
            .shape(flight.body.outlineAt(flight.ball.position))
            .say("A log shows what the game did, and not the test that led to it.");
    }
}

} // namespace ponglab
