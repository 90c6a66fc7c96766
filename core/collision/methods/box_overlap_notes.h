// The worked math of box_overlap.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteBoxOverlap(const Flight& flight, Collider collider, Box paddle, bool inX, bool inY,
                           Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Boxes overlap?", collider.id)) {
        step->box(boxAround(flight.ball.position, flight.radius))
            .box(paddle)
            .point("p", flight.ball.position)
            .point("c", paddle.center)
            .number("R", flight.radius)
            .number("h_x", paddle.half.x)
            .number("h_y", paddle.half.y)
            .check("|{p.x} − {c.x}| < {h_x} + {R}", inX)
            .check("|{p.y} − {c.y}| < {h_y} + {R}", inY)
            .conclude(
                inX && inY,
                "The ball's box overlaps the paddle both across and up and down, so they touch.",
                "There is a gap between the ball's box and the paddle, so this method sees no "
                "hit.");
    }
}

} // namespace ponglab
