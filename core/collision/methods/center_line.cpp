// Which side of the paddle did the ball hit?
//
// Move the ball. If it heads for this paddle's side of the court and their boxes overlap, draw the
// segment from the ball's center p to the paddle's center p + r. Cross it with each side, q to
// q + s, in the order top, right, bottom, left:
//
//     t = (q − p) × s / (r × s)        u = (q − p) × r / (r × s)
//
// The first side with r × s ≠ 0 and both t and u in [0, 1] was hit. Negate the velocity along that
// side's normal.
//
// Where it fails: with the ball's center inside the paddle, no side is crossed. On a long paddle,
// the line from a ball at the end runs through the face. And an end hit leaves the ball heading
// the same way, so it can repeat.
#include "core/collision/methods/center_line.h"

#include "core/collision/classic.h"

namespace ponglab {
namespace {

bool headsForPaddle(const Flight& flight, Surface surface) {
    const Ball& ball = flight.ball;
    const bool heading = dot(ball.velocity, outward(surface.side)) > 0;
    if (Step* step = flight.note(Stage::Test, "Heading this way?", surface)) {
        step->velocity("v", ball.velocity, ball.position)
            .direction("d", outward(surface.side), ball.position)
            .check("{v} · {d} > 0", heading)
            .conclude(heading, "The ball heads for this paddle's side, so the paddle is tested.",
                      "The ball heads away, so this paddle is not tested.");
    }
    return heading;
}

void noteSide(const Flight& flight, Surface surface, const CenterLine& found, Side side) {
    constexpr std::array titles{"Crosses the left side?", "Crosses the right side?",
                                "Crosses the top side?", "Crosses the bottom side?"};
    Step* step = flight.note(Stage::Test, titles[indexOf(side)], surface);
    if (step == nullptr) {
        return;
    }
    const auto [p, r] = found.line;
    const auto [q, s] = sideSegment(found.paddle, side);
    const Crossing& result = found.with(side);
    step->box(found.paddle)
        .circle(p, flight.radius)
        .point("p", p)
        .displacement("r", r, p)
        .point("q", q)
        .displacement("s", s, q);
    if (result.parallel) {
        step->check("{r} × {s} ≠ 0", false)
            .conclude(false, "", "The line is parallel to this side, so they cannot cross.");
        return;
    }
    step->number("t", result.t)
        .from("[({q} − {p}) × {s} / {r} × {s}]")
        .number("u", result.u)
        .from("[({q} − {p}) × {r} / {r} × {s}]")
        .check("0 ≤ {t} ≤ 1", result.withinFirst())
        .check("0 ≤ {u} ≤ 1", result.withinSecond())
        .conclude(result.crosses(),
                  "Both lie in [0, 1], so the method takes this for the side that was hit.",
                  contains(found.paddle, p)
                      ? "The ball's center is inside the paddle, so the segment reaches no side."
                      : "The two lines meet outside the segments.");
}

void testPaddle(Flight& flight, Surface surface, Box paddle) {
    if (!headsForPaddle(flight, surface) || !boxesOverlap(flight, surface, paddle)) {
        return;
    }
    const CenterLine found = centerLine(flight.ball.position, paddle);
    if (flight.trace != nullptr) {
        flight.trace->balls[flight.index].sideSearch = {surface.paddle, flight.ball.position,
                                                        paddle};
    }
    for (const Side side : centerLineOrder) {
        noteSide(flight, surface, found, side);
        if (side == found.side) {
            break;
        }
    }
    if (found.side && passesDirectionCheck(flight, surface, outward(*found.side))) {
        bounceAndNudge(flight, surface, found.pointOn(*found.side), outward(*found.side));
    }
}

} // namespace

CenterLine centerLine(Vec2 ballCenter, Box paddle) {
    CenterLine found{.line = {ballCenter, paddle.center - ballCenter}, .paddle = paddle};
    for (const Side side : centerLineOrder) {
        found.crossings[indexOf(side)] = crossing(found.line, sideSegment(paddle, side));
        if (!found.side && found.with(side).crosses()) {
            found.side = side;
        }
    }
    return found;
}

void flyCenterLine(Flight& flight) {
    moveThenTest(flight, testPaddle);
}

} // namespace ponglab
