// What follows once a method has found a contact: the response, the rally's count, the speed-up.
#pragma once

#include "core/collision/catalog.h"

namespace ponglab {

// Bounces the ball where it now is. Returns the contact, as the trace records it.
Contact bounce(Flight& flight, Surface surface, Vec2 point, Vec2 normal, Vec2 surfaceVelocity = {});

// For responses: where a contact lies on the paddle, from −1 at its low end to 1 at its high end.
// It becomes the term k of the step, if there is one.
double offsetOnPaddle(const Flight& flight, const Contact& contact, Step* step);

// For responses: which of `count` equal zones holds an offset, from 0.
inline int zoneAt(double offset, int count) {
    return std::min(static_cast<int>((offset + 1) / 2 * count), count - 1);
}

// For responses: the normal, reversed if need be so that it opposes the incoming ball.
inline Vec2 facingNormal(const Contact& contact) {
    return dot(contact.incoming, contact.normal) > 0 ? -contact.normal : contact.normal;
}

// The zones of a paddle's face, found by putting the flight's ball to the paddle's response.
std::vector<Zone> zonesOf(const Flight& flight, int paddle);

} // namespace ponglab
