// The worked math of random_speed.cpp.
#pragma once

#include "core/collision/responses/face.h"

namespace ponglab {

inline void noteRandomSpeed(const Flight& flight, const Contact& contact, double speed,
                            Vec2 outgoing, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Random speed", contact.collider)) {
        const CollisionRules& rules = flight.parameters.collision;
        step->as(StepRole::NewVelocity)
            .velocity("v", contact.incoming, contact.center)
            .direction("n", facingNormal(contact), contact.point)
            .number("speed", speed)
            .number("speed_min", rules.randomSpeedLow)
            .number("speed_max", rules.randomSpeedHigh)
            .velocity("v′", outgoing, contact.center)
            .from("{v} − ({v} · {n}) * {n} + {speed} * {n}")
            .shape(flight.body.outlineAt(contact.center))
            .say("The ball is sent back at {speed} px/s, a random speed from {speed_min} to "
                 "{speed_max}.");
    }
}

} // namespace ponglab
