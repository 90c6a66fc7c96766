// The worked math of box_overlap.cpp.
#pragma once

#include "core/collision/classic_notes.h"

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
                wordsFor(collider,
                         "The ball's box overlaps the paddle both across and up and down, so they "
                         "touch.",
                         "The two boxes overlap both across and up and down, so this method sees a "
                         "hit."),
                wordsFor(collider,
                         "There is a gap between the ball's box and the paddle, so this method "
                         "sees no hit.",
                         "There is a gap between the two boxes, so this method sees no hit."));
    }
}

inline void noteBoxesOfBalls(const Flight& first, const Flight& second, bool inX, bool inY,
                             Where where = Where::current()) {
    if (Step* step = first.note(where, Stage::Test, "Boxes overlap?", ballId(second.index))) {
        step->box(boxAround(first.ball.position, first.radius))
            .box(boxAround(second.ball.position, second.radius))
            .point("p_1", first.ball.position)
            .point("p_2", second.ball.position)
            .number("R_sum", first.radius + second.radius)
            .check("|{p_1.x} − {p_2.x}| < {R_sum}", inX)
            .check("|{p_1.y} − {p_2.y}| < {R_sum}", inY)
            .conclude(inX && inY, "The balls' boxes overlap, so this method sees a hit.",
                      "There is a gap between the balls' boxes, so this method sees no hit.");
    }
}

} // namespace ponglab
