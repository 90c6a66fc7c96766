// The worked math of room.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteRoom(const Flight& flight, Vec2 to, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move, "Make room")) {
        const Vec2 from = flight.ball.position;
        step->point("p", from)
            .displacement("shift", to - from, from)
            .point("p′", to)
            .from("{p} + {shift}")
            .shape(flight.body.outlineAt(to))
            .say("The ball starts the tick inside something, so it is moved to the nearest place "
                 "where it fits.");
    }
}

} // namespace ponglab
