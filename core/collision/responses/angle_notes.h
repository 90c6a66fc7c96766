// The worked math of angle.cpp.
#pragma once

#include "core/collision/responses/face_notes.h"

namespace ponglab {

inline void noteAngle(const Flight& flight, const Contact& contact, double angle, double speed,
                      double gain, Vec2 outgoing, Where where = Where::current()) {
    Step* step = flight.note(where, Stage::Response, "Angle by offset", contact.collider);
    if (step == nullptr) {
        return;
    }
    const CollisionRules& rules = flight.parameters.collision;
    showOffset(*step, flight, contact)
        .number("θ_max", rules.maxAngle)
        .number("θ", angle)
        .from("{k} * {θ_max}")
        .number("speed", speed)
        .direction("n", facingNormal(contact), contact.point)
        .direction("a", alongFace(flight, contact), contact.point);
    if (gain != 1) {
        step->number("gain_max", rules.endGain)
            .number("gain", gain)
            .from("1 + ({gain_max} − 1) * |{k}|");
    }
    step->velocity("v′", outgoing, contact.center)
        .from(gain != 1 ? "{gain} * {speed} * (cos({θ}°) * {n} + sin({θ}°) * {a})"
                        : "{speed} * (cos({θ}°) * {n} + sin({θ}°) * {a})")
        .say(flight.parameters.collision.grip == 0
                 ? "The ball leaves at {θ}°, which depends only on where it hit the paddle."
                 : "Where the ball hit the paddle gives it {θ}°. The grip, a few steps on, may "
                   "change that.");
}

} // namespace ponglab
