// The worked math of look_ahead.cpp.
#pragma once

#include "core/collision/classic_notes.h"

namespace ponglab {

inline void noteLookAhead(const Flight& flight, double dt, Vec2 next,
                          Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move, "Look ahead")) {
        showStepAhead(*step, flight, dt, next)
            .say("The ball goes there only if nothing is in the way.");
    }
}

inline void noteNextPosition(const Flight& flight, Collider collider, Box paddle, Vec2 next,
                             bool withinLength, bool pastFace, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Next position a hit?", collider.id)) {
        const Axis along = alongAxis(collider.side);
        const Axis across = acrossAxis(collider.side);
        step->box(paddle)
            .shape(flight.body.outlineAt(next))
            .coordinate("b", along, next[along])
            .coordinate("b_min", along, paddle.low()[along])
            .coordinate("b_max", along, paddle.high()[along])
            .coordinate("edge", across, boxAround(next, flight.radius).edge(collider.side))
            .coordinate("face", across, paddle.edge(opposite(collider.side)))
            .check("{b_min} ≤ {b} ≤ {b_max}", withinLength)
            .check(isLowSide(collider.side) ? "{edge} < {face}" : "{edge} > {face}", pastFace)
            .conclude(
                withinLength && pastFace,
                "The center would be within the paddle's length and the edge past its face, so the "
                "ball turns where it is.",
                "A hit needs the center within the paddle's length and the edge past its face.");
    }
}

} // namespace ponglab
