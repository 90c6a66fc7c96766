// The worked math of point_in_rect.cpp.
#pragma once

#include "core/collision/classic_notes.h"

namespace ponglab {

inline void noteLeadingPoint(const Flight& flight, Collider collider, Box paddle, Vec2 direction,
                             Vec2 leading, bool hit, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Leading point inside?", collider.id)) {
        const Vec2 center = flight.ball.position;
        step->box(paddle)
            .shape(flight.body.outlineAt(center))
            .point("p", center)
            .number("R", flight.radius)
            .direction(wordsFor(collider, "out", "ahead"), direction, center)
            .point("L", leading)
            .from(wordsFor(collider, "{p} + {R} * {out}", "{p} + {R} * {ahead}"))
            .coordinate("x_min", Axis::X, paddle.low().x)
            .coordinate("x_max", Axis::X, paddle.high().x)
            .coordinate("y_min", Axis::Y, paddle.low().y)
            .coordinate("y_max", Axis::Y, paddle.high().y)
            .check("{x_min} ≤ {L.x} ≤ {x_max}", spans(paddle, Axis::X, leading.x))
            .check("{y_min} ≤ {L.y} ≤ {y_max}", spans(paddle, Axis::Y, leading.y))
            .conclude(
                hit,
                wordsFor(collider, "The leading point is in the paddle: a hit.",
                         "The leading point is in the box: a hit."),
                wordsFor(collider,
                         "The leading point is outside the paddle, so the method sees no hit.",
                         "The leading point is outside the box, so the method sees no hit, "
                         "whatever the rest of the ball touches."));
    }
}

} // namespace ponglab
