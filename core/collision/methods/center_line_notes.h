// The worked math of center_line.cpp.
#pragma once

#include "core/collision/classic_notes.h"
#include "core/collision/methods/center_line.h"

namespace ponglab {

inline void noteHeading(const Flight& flight, Collider collider, bool heading,
                        Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Heading this way?", collider.id)) {
        step->velocity("v", flight.ball.velocity, flight.ball.position)
            .direction("out", outward(collider.side), flight.ball.position)
            .check("{v} · {out} > 0", heading)
            .conclude(heading, "The ball heads for this paddle's side, so the paddle is tested.",
                      "The ball heads away, so this paddle is not tested.");
    }
}

inline void noteCrossing(const Flight& flight, Collider collider, Box paddle, Side side,
                         const Crossing& result, Where where = Where::current()) {
    constexpr std::array titles{"Crosses the left side?", "Crosses the right side?",
                                "Crosses the top side?", "Crosses the bottom side?"};
    const Vec2 p = flight.ball.position;
    if (flight.trace != nullptr) {
        flight.trace->balls[flight.index].sideSearch = {collider.id.paddle(), p, paddle};
    }
    Step* step = flight.note(where, Stage::Test, titles[indexOf(side)], collider.id);
    if (step == nullptr) {
        return;
    }
    const auto [q, s] = sideSegment(paddle, side);
    step->box(paddle)
        .shape(flight.body.outlineAt(p))
        .point("p", p)
        .displacement("r", paddle.center - p, p)
        .point("q", q)
        .displacement("s", s, q);
    if (result.parallel) {
        step->check("cross({r}, {s}) ≠ 0", false)
            .conclude(false, "", "The line is parallel to this side, so they cannot cross.");
        return;
    }
    step->number("α", result.alpha)
        .from("[cross({q} − {p}, {s}) / cross({r}, {s})]")
        .number("β", result.beta)
        .from("[cross({q} − {p}, {r}) / cross({r}, {s})]")
        .check("0 ≤ {α} ≤ 1", result.withinFirst())
        .check("0 ≤ {β} ≤ 1", result.withinSecond())
        .conclude(
            result.crosses(),
            "The line between the centers crosses this side, so the method takes it for the "
            "side that was hit.",
            contains(paddle, p)
                ? wordsFor(
                      collider,
                      "The ball's center is inside the paddle, so the segment reaches no side.",
                      "The ball's center is inside the box, so the segment reaches no side.")
                : "The line between the centers does not cross this side.");
}

} // namespace ponglab
