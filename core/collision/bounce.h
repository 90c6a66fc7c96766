// What follows once a method has found a contact: the response, and then the game's house rules.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Bounces the ball where it now is, off anything but a ball (impulse.h). Returns the contact, as
// the trace records it.
Contact bounce(Flight& flight, ColliderId collider, Vec2 point, Vec2 normal,
               Vec2 surfaceVelocity = {});

} // namespace ponglab
