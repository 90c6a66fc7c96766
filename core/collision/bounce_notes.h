// The worked math of bounce.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteIncomingVelocity(const Flight& flight, const Contact& contact,
                                 Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Split the velocity", contact.collider)) {
        const Vec2 normalPart = contact.normal * dot(contact.incoming, contact.normal);
        step->velocity("v", contact.incoming, contact.center)
            .direction("n", contact.normal, contact.point)
            .velocity("v_n", normalPart, contact.center)
            .from("({v} · {n}) * {n}")
            .velocity("v_t", contact.incoming - normalPart, contact.center)
            .from("{v} − {v_n}")
            .shape(flight.body.outlineAt(contact.center))
            .say("The ball's velocity is split in two: a part that runs into the surface, and a "
                 "part that slides along it.");
    }
}

} // namespace ponglab
