// The worked math of past_the_line.cpp.
#pragma once

#include "core/collision/classic_notes.h"

namespace ponglab {

inline void notePastTheLine(const Flight& flight, Collider collider, Box paddle, Side leading,
                            bool past, bool level, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Past the line, and level?", collider.id)) {
        const Axis along = alongAxis(leading);
        step->box(paddle)
            .shape(flight.body.outlineAt(flight.ball.position))
            .coordinate("edge", other(along),
                        boxAround(flight.ball.position, flight.radius).edge(leading))
            .coordinate("face", other(along), paddle.edge(opposite(leading)))
            .check(isLowSide(leading) ? "{edge} ≤ {face}" : "{edge} ≥ {face}", past)
            .coordinate("b", along, flight.ball.position[along])
            .coordinate("b_min", along, paddle.low()[along])
            .coordinate("b_max", along, paddle.high()[along])
            .check("{b_min} ≤ {b} ≤ {b_max}", level)
            .conclude(
                past && level,
                wordsFor(collider,
                         "The ball's edge is past the face, however far, and its center is level "
                         "with the paddle.",
                         "The ball's edge is past this side, and its center is level with it."),
                wordsFor(collider,
                         "A hit needs the edge past the face and the center level with the paddle.",
                         "A hit needs the edge past this side and the center level with it."));
    }
}

} // namespace ponglab
