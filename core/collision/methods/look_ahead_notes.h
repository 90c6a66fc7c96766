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

inline void noteMoveOnAxis(const Flight& flight, Collider collider, Box brick, Axis axis,
                           Vec2 tried, bool hit, Where where = Where::current()) {
    const char* title = axis == Axis::X ? "Move in x a hit?" : "Move in y a hit?";
    if (Step* step = flight.note(where, Stage::Test, title, collider.id)) {
        const Box ball = boxAround(tried, flight.radius);
        step->box(ball)
            .box(brick)
            .point("p′", tried)
            .point("c", brick.center)
            .number("R", flight.radius)
            .number("h_x", brick.half.x)
            .number("h_y", brick.half.y)
            .check("|{p′.x} − {c.x}| < {h_x} + {R}", overlapOn(Axis::X, ball, brick))
            .check("|{p′.y} − {c.y}| < {h_y} + {R}", overlapOn(Axis::Y, ball, brick))
            .conclude(hit, "After a move on this axis alone, the boxes would overlap.",
                      "A move on this axis alone leaves a gap between the boxes.");
    }
}

} // namespace ponglab
