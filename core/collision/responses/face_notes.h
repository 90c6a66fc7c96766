// The worked math of face.h.
#pragma once

#include "core/collision/responses/face.h"

namespace ponglab {

// Starts a response's step with the offset k.
inline Step& showOffset(Step& step, const Flight& flight, const Contact& contact) {
    const Axis along = alongAxis(flight.sideOf(contact));
    const Box paddle = flight.paddles[contact.collider.paddle()].at(contact.time);
    return step.as(StepRole::NewVelocity)
        .box(paddle)
        .shape(flight.body.outlineAt(contact.center))
        .coordinate("b", along, contact.center[along])
        .coordinate("c", along, paddle.center[along])
        .number("h", paddle.half[along])
        .number("k", offsetOnPaddle(flight, contact))
        .from("clamp([{b} − {c} / {h}], −1, 1)");
}

} // namespace ponglab
