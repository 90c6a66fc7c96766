// The worked math of house_rules.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteFlattening(const Flight& flight, const Contact& contact, Vec2 ahead, Vec2 flatter,
                           Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Flatten the path", contact.collider)) {
        step->velocity("v", flight.ball.velocity, contact.center)
            .number("θ", flight.parameters.collision.steepestAngle)
            .direction("a", ahead, contact.center)
            .direction("n", contact.normal, contact.point)
            .velocity("v′", flatter, contact.center)
            .from("|{v}| * (cos({θ}°) * {a} + sin({θ}°) * {n})")
            .say("The ball would leave the wall more steeply than the game's limit of {θ}°.");
    }
}

inline void noteSmash(const Flight& flight, const Contact& contact, Vec2 faster,
                      Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Smash", contact.collider)) {
        step->velocity("v", flight.ball.velocity, contact.center)
            .number("gain", flight.parameters.smash.gain)
            .velocity("v′", faster, contact.center)
            .from("{gain} * {v}")
            .say("The button was pressed just before the hit, so the speed is multiplied by "
                 "{gain}.");
    }
}

inline void noteShake(const Flight& flight, const Contact& contact, Vec2 sideways, double angle,
                      Vec2 shaken, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "Shake", contact.collider)) {
        step->velocity("v", flight.ball.velocity, contact.center)
            .velocity("v_side", sideways, contact.center)
            .number("θ", angle)
            .velocity("v′", shaken, contact.center)
            .from("cos({θ}°) * {v} + sin({θ}°) * {v_side}")
            .say("The game turns this return by a random {θ}°, so that the rally cannot repeat "
                 "forever.");
    }
}

} // namespace ponglab
