// The worked math of rest.cpp.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

inline void noteFaintBounce(const Flight& flight, const Next& touch, Vec2 outgoing,
                            Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Response, "A faint bounce", touch.collider)) {
        const Vec2 p = flight.ball.position;
        step->shape(flight.body.outlineAt(p))
            .velocity("v", flight.ball.velocity, p)
            .direction("n", touch.normal, p - touch.normal * flight.radius)
            .velocity("v′", outgoing, p)
            .say("The ball bounces, but by less than a hundredth of a px. That counts as no hit.");
    }
}

// The body has its new acceleration. `support` is its only one, or null.
inline void noteRest(const Body& body, const Next* support, Vec2 outgoing,
                     Where where = Where::current()) {
    const Flight& flight = *body.flight;
    const Vec2 gravity = flight.parameters.gravity;
    const bool heldUp = body.acceleration != gravity;
    if (flight.trace != nullptr && heldUp) {
        flight.trace->balls[flight.index].rests = true;
    }
    Step* step = flight.note(where, Stage::Response, heldUp ? "Rest" : "Stop pressing",
                             support == nullptr ? std::nullopt : std::optional{support->collider});
    if (step == nullptr) {
        return;
    }
    const Vec2 p = flight.ball.position;
    step->shape(flight.body.outlineAt(p))
        .velocity("v", flight.ball.velocity, p)
        .velocity("v′", outgoing, p);
    if (!heldUp) {
        step->say(
            "Bouncing would get the ball nowhere, so it loses its speed into what it touches.");
        return;
    }
    step->velocity("g", gravity, p);
    if (support == nullptr) {
        step->velocity("acc", body.acceleration, p)
            .say("All that the ball lies against pushes on it, just hard enough to keep it out.");
        return;
    }
    step->direction("n", support->normal, p - support->normal * flight.radius)
        .velocity("acc", body.acceleration, p)
        .from("{g} − ({g} · {n}) * {n}")
        .say(
            "The ball lies on the surface, which takes up the part of gravity that presses on it.");
}

} // namespace ponglab
