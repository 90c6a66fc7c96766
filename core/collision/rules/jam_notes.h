// The worked math of jam.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteWedge(const Flight& flight, Vec2 opening, Vec2 outgoing,
                      Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Leave the wedge")) {
        const Vec2 p = flight.ball.position;
        step->shape(flight.body.outlineAt(p))
            .velocity("v", flight.ball.velocity, p)
            .direction("dir", opening, p)
            .velocity("v′", outgoing, p)
            .from("|{v}| * {dir}")
            .say("The ball has jammed in a gap too narrow for it, so it is sent back out.");
    }
}

inline void noteSlot(const Flight& flight, Vec2 outgoing, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Slide along the slot")) {
        const Vec2 p = flight.ball.position;
        step->shape(flight.body.outlineAt(p))
            .velocity("v", flight.ball.velocity, p)
            .velocity("v′", outgoing, p)
            .say("The slot is just as wide as the ball, which can only move along it.");
    }
}

inline void noteWait(const Flight& flight, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move, "Wait")) {
        step->shape(flight.body.outlineAt(flight.ball.position))
            .point("p", flight.ball.position)
            .number("t_left", flight.duration - flight.flown)
            .say("The ball has too little room to spend the last {t_left} s of this tick.");
    }
}

} // namespace ponglab
