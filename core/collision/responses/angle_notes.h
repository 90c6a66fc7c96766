// The worked math of angle.cpp.
#pragma once

#include "core/collision/responses/face_notes.h"

namespace ponglab {

inline void noteAngle(const Flight& flight, const Contact& contact, double angle, double speed,
                      double gain, Vec2 outgoing, Where where = Where::current()) {
    Step* step = flight.note(where, Stage::Response, "Angle by offset", contact.surface);
    if (step == nullptr) {
        return;
    }
    const CollisionRules& rules = flight.parameters.collision;
    showOffset(*step, flight, contact)
        .number("θ_max", rules.maxAngle)
        .number("θ", angle)
        .from("{k} · {θ_max}")
        .number("s", speed)
        .direction("n", facingNormal(contact), contact.point)
        .direction("a", alongFace(contact), contact.point);
    if (gain != 1) {
        step->number("g_max", rules.endGain).number("g", gain).from("1 + ({g_max} − 1) · |{k}|");
    }
    step->velocity("v′", outgoing, contact.center)
        .from(gain != 1 ? "{g} · {s} · (cos({θ}°) · {n} + sin({θ}°) · {a})"
                        : "{s} · (cos({θ}°) · {n} + sin({θ}°) · {a})")
        .say(
            "The place of the hit turns the normal by {θ}°. The incoming direction plays no part.");
}

} // namespace ponglab
