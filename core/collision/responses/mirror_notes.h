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
    if (const double restitution = flight.parameters.collision.restitution; restitution != 1) {
        step->number("e", restitution)
            .velocity("v′", outgoing, contact.center)
            .from(moving ? "{v} − (1 + {e}) * (({v} − {w}) · {n}) * {n}"
                         : "{v} − (1 + {e}) * ({v} · {n}) * {n}")
            .say("The ball's motion into the surface is reversed and multiplied by {e}. Its motion "
                 "along the surface is kept.");
        return;
    }
    step->velocity("v′", outgoing, contact.center)
        .from(moving ? "{v} − 2 * (({v} − {w}) · {n}) * {n}" : "{v} − 2 * ({v} · {n}) * {n}")
        .say(dot(contact.surfaceVelocity, contact.normal) != 0
                 ? "The ball bounces like a mirror image, and the paddle's own motion changes its "
                   "speed."
                 : "The ball bounces like a mirror image: its motion into the surface is "
                   "reversed, and its motion along the surface is kept.");
}

} // namespace ponglab
