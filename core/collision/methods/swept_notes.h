// The worked math of swept.cpp.
#pragma once

#include "core/collision/methods/swept_touch.h"

namespace ponglab {

inline void noteFlight(const Flight& flight, double time, Vec2 next, bool toTouch,
                       Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move,
                                 toTouch ? "Fly to the first touch" : "Fly to the tick's end")) {
        step->point("p", flight.ball.position)
            .velocity("v", flight.ball.velocity, flight.ball.position)
            .number("t", time)
            .point("p′", next)
            .from("{p} + {v} * {t}")
            .shape(flight.body.outlineAt(next))
            .say(toTouch ? "The ball flies to the first thing that it touches."
                         : "Nothing is in the way for the rest of the tick.");
    }
}

} // namespace ponglab
