// The worked math of arcade.cpp.
#pragma once

#include "core/collision/responses/face_notes.h"

namespace ponglab {

inline void noteSegment(const Flight& flight, const Contact& contact, int segment, int angleSteps,
                        double angle, Vec2 outgoing, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Arcade segments", contact.collider)) {
        showOffset(*step, flight, contact)
            .number("i", segment + 1)
            .from("min(⌊4 * ({k} + 1)⌋, 7) + 1")
            .number("zone", angleSteps)
            .number("θ_max", flight.parameters.collision.arcadeAngle)
            .number("θ", angle)
            .from("[{zone} * {θ_max} / 3]")
            .velocity("v", contact.incoming, contact.center)
            .direction("n", facingNormal(contact), contact.point)
            .direction("a", alongFace(flight, contact), contact.point)
            .velocity("v′", outgoing, contact.center)
            .from("|{v}| * (cos({θ}°) * {n} + sin({θ}°) * {a})")
            .say("Segment {i} of 8 always sends the ball off at {θ}°.");
    }
}

} // namespace ponglab
