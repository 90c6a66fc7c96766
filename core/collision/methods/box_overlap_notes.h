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
            .conclude(inX && inY,
                      "On both axes the centers are closer than the two half sizes together.",
                      "One axis on which the boxes are apart is enough to rule out a hit.");
    }
}

} // namespace ponglab
