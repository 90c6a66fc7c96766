// Which way does the ball go after a bounce?
//
// Seen from the surface, the ball arrives with velocity v − w. The bounce reverses the part of
// that along the unit normal n and keeps the rest:
//
//     v′ = v − (1 + e) ((v − w)·n) n
//
// The restitution e is the share of that part which comes back. At 1, this is a perfect mirror.
// The classic methods take the surface's velocity w to be zero.
// Where it fails: as a game. On a flat face the player has no say in where the ball goes.
#include "core/collision/responses/mirror_notes.h"

namespace ponglab {

Vec2 respondMirror(Flight& flight, const Contact& contact) {
    const Vec2 v = contact.incoming;
    const Vec2 w = contact.surfaceVelocity;
    const Vec2 n = contact.normal;
    const double e = flight.parameters.collision.restitution;
    const Vec2 outgoing = v - n * ((1 + e) * dot(v - w, n));
    noteReflection(flight, contact, outgoing);
    return outgoing;
}

} // namespace ponglab
