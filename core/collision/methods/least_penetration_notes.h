// The worked math of least_penetration.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteShallowestAxis(const Flight& flight, Collider collider, Box paddle, Vec2 depth,
                               Side side, Vec2 outside, bool closing,
                               Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Shortest way out: closing?", collider.id)) {
        const bool inX = acrossAxis(side) == Axis::X;
        step->box(paddle)
            .box(boxAround(outside, flight.radius))
            .point("p", flight.ball.position)
            .point("c", paddle.center)
            .number("R", flight.radius)
            .number("h_x", paddle.half.x)
            .number("h_y", paddle.half.y)
            .number("depth_x", depth.x)
            .from("{h_x} + {R} − |{p.x} − {c.x}|")
            .number("depth_y", depth.y)
            .from("{h_y} + {R} − |{p.y} − {c.y}|")
            .check(inX ? "{depth_x} ≤ {depth_y}" : "{depth_y} < {depth_x}", true)
            .direction("n", outward(side), closestPoint(paddle, outside))
            .point("p′", outside)
            .from(inX ? "{p} + {depth_x} * {n}" : "{p} + {depth_y} * {n}")
            .velocity("v", flight.ball.velocity, outside)
            .check("{v} · {n} < 0", closing)
            .conclude(closing,
                      "The ball is pushed out along the shallower axis. It is closing on that "
                      "side, so it bounces.",
                      "The ball is pushed out along the shallower axis. It is leaving that side, "
                      "so it does not bounce.");
    }
}

} // namespace ponglab
