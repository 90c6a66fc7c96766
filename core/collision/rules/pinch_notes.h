// The worked math of pinch.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteYield(const Flight& flight, const Flight& trial, Where where = Where::current()) {
    if (Step* step =
            flight.note(where, Stage::Decision, "Yield to the ball", paddleId(trial.pinchedBy))) {
        const PaddleMove& paddle = flight.paddles[trial.pinchedBy];
        step->box(paddle.start)
            .velocity("w", paddle.velocity, paddle.start.center)
            .shape(flight.body.outlineAt(trial.ball.position))
            .number("speed", length(trial.ball.velocity))
            .say("Moving at {w} would pinch the ball and drive it to {speed} px/s, so the paddle "
                 "stands still for this tick.");
    }
}

} // namespace ponglab
