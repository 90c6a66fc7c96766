// The worked math of three_zones.cpp.
#pragma once

#include "core/collision/responses/face_notes.h"

namespace ponglab {

inline void noteZone(const Flight& flight, const Contact& contact, int zone, Vec2 outgoing,
                     Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Three zones", contact.collider)) {
        showOffset(*step, flight, contact)
            .number("zone", zone)
            .from("min(⌊1.5 * ({k} + 1)⌋, 2) − 1")
            .number("speed", flight.parameters.collision.zoneSpeed)
            .velocity("v", contact.incoming, contact.center)
            .direction("n", contact.normal, contact.point)
            .direction("a", alongFace(flight, contact), contact.point)
            .velocity("v′", outgoing, contact.center)
            .from("{zone} * {speed} * {a} − ({v} · {n}) * {n}")
            .say(zone == 0 ? "The middle third sends the ball straight back."
                           : "An outer third sends the ball toward that end at {speed} px/s.");
    }
}

} // namespace ponglab
