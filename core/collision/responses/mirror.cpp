// Which way does the ball go after a perfectly elastic bounce?
//
// Seen from the surface, the ball arrives with velocity v − w. The bounce reverses the part of
// that along the unit normal n and keeps the rest:
//
//     v′ = v − 2 ((v − w)·n) n
//
// The classic methods take the surface's velocity w to be zero.
// Where it fails: as a game. On a flat face the player has no say in where the ball goes.
#include "core/collision/bounce.h"

namespace ponglab {

Vec2 respondMirror(Flight& flight, const Contact& contact) {
    const Vec2 v = contact.incoming;
    const Vec2 w = contact.surfaceVelocity;
    const Vec2 n = contact.normal;
    const Vec2 outgoing = v - n * (2 * dot(v - w, n));

    if (Step* step = flight.note(Stage::Response, "Reflect", contact.surface)) {
        const bool moving = w != Vec2{};
        step->velocity("v", v, contact.center)
            .direction("n", n, contact.point)
            .circle(contact.center, flight.radius);
        if (moving) {
            step->velocity("w", w, contact.point);
        }
        step->velocity("v′", outgoing, contact.center)
            .from(moving ? "{v} − 2 · (({v} − {w}) · {n}) · {n}" : "{v} − 2 · ({v} · {n}) · {n}")
            .say(moving ? "Seen from the paddle, which moves at {w}, the normal part is reversed "
                          "and the tangent part is kept."
                        : "The normal part is reversed and the tangent part is kept.");
    }
    return outgoing;
}

} // namespace ponglab
