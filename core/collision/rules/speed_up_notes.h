// The worked math of speed_up.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteSpeedUp(const Flight& flight, double amount, Vec2 direction, Vec2 faster,
                        Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Speed up")) {
        step->velocity("v", flight.ball.velocity, flight.ball.position)
            .number("boost", amount)
            .direction("dir", direction, flight.ball.position)
            .velocity("v′", faster, flight.ball.position)
            .from("{v} + {boost} * {dir}")
            .say("The speed-up rule adds {boost} px/s in the direction of travel.");
    }
}

inline void noteMultiplying(const Flight& flight, Vec2 faster, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Speed up")) {
        step->velocity("v", flight.ball.velocity, flight.ball.position)
            .number("gain", flight.parameters.speedUp.factor)
            .velocity("v′", faster, flight.ball.position)
            .from("{gain} * {v}")
            .say("The speed-up rule multiplies the speed by {gain} at each return.");
    }
}

inline void noteSpeedCap(const Flight& flight, Vec2 capped, Where where = Where::current()) {
    if (capped == flight.ball.velocity) {
        return;
    }
    if (Step* step = flight.note(where, Stage::Response, "Cap the speed")) {
        const SpeedUp& rules = flight.parameters.speedUp;
        step->velocity("v", flight.ball.velocity, flight.ball.position)
            .number("speed_max", rules.cap)
            .velocity("v′", capped, flight.ball.position)
            .from(rules.perAxis ? "clamp({v}, −{speed_max}, {speed_max})"
                                : "[{speed_max} / |{v}|] * {v}")
            .say("The game allows no more than {speed_max} px/s.");
    }
}

} // namespace ponglab
