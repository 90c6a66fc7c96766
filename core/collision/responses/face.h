// What the designed responses share: where on a paddle's face the ball hit.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// From −1 at the paddle's low end to 1 at its high end.
inline double offsetOnPaddle(const Flight& flight, const Contact& contact) {
    const Axis along = alongAxis(flight.sideOf(contact));
    const Box paddle = flight.paddles[contact.collider.paddle()].at(contact.time);
    return std::clamp((contact.center[along] - paddle.center[along]) / paddle.half[along], -1.0,
                      1.0);
}

// Which of `count` equal zones holds an offset, from 0.
inline int zoneAt(double offset, int count) {
    return std::min(static_cast<int>((offset + 1) / 2 * count), count - 1);
}

// The normal, reversed if need be so that it opposes the incoming ball.
inline Vec2 facingNormal(const Contact& contact) {
    return dot(contact.incoming, contact.normal) > 0 ? -contact.normal : contact.normal;
}

// The unit vector along the face, toward its high end.
inline Vec2 alongFace(const Flight& flight, const Contact& contact) {
    return unit(alongAxis(flight.sideOf(contact)));
}

} // namespace ponglab
