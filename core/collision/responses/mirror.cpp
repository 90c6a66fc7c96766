// Which way does the ball go after a perfectly elastic bounce?
//
// Seen from the surface, the ball arrives with velocity v − w. The bounce reverses the part of
// that along the unit normal n and keeps the rest:
//
//     v′ = v − 2 ((v − w)·n) n
//
// The classic methods take the surface's velocity w to be zero.
// Where it fails: as a game. On a flat face the player has no say in where the ball goes.
#include "core/collision/responses/mirror_notes.h"

namespace ponglab {

Vec2 respondMirror(Flight& flight, const Contact& contact) {
    const Vec2 v = contact.incoming;
    const Vec2 w = contact.surfaceVelocity;
    const Vec2 n = contact.normal;
    const Vec2 outgoing = v - n * (2 * dot(v - w, n));
    noteReflection(flight, contact, outgoing);
    return outgoing;
}

} // namespace ponglab
