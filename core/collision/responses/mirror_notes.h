// The worked math of mirror.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteReflection(const Flight& flight, const Contact& contact, Vec2 outgoing,
                           Where where = Where::current()) {
    Step* step = flight.note(where, Stage::Response, "Reflect", contact.collider);
    if (step == nullptr) {
        return;
    }
    const bool moving = contact.surfaceVelocity != Vec2{};
    step->as(StepRole::NewVelocity)
        .velocity("v", contact.incoming, contact.center)
        .direction("n", contact.normal, contact.point)
        .shape(flight.body.outlineAt(contact.center));
    if (moving) {
        step->velocity("w", contact.surfaceVelocity, contact.point);
    }
    step->velocity("v′", outgoing, contact.center)
        .from(moving ? "{v} − 2 * (({v} − {w}) · {n}) * {n}" : "{v} − 2 * ({v} · {n}) * {n}")
        .say(moving ? "Seen from the paddle, which moves at {w}, the normal part is reversed and "
                      "the tangent part is kept."
                    : "The normal part is reversed and the tangent part is kept.");
}

} // namespace ponglab
