// Is the paddle's nearest point within the ball's radius?
//
// Move the ball. Clamp its center p into the paddle to get the nearest point q. It is a hit if
//
//     |p − q| ≤ R,        and then        n = (p − q) / |p − q|.
//
// Push the ball out along n, and bounce it if it is closing. A center inside the paddle has no
// such n, and leaves by the nearest side.
//
// Where it fails: a long step still jumps the paddle, and a ball that lands past the paddle's
// middle is pushed out through the back.
#include "core/collision/classic.h"

namespace ponglab {
namespace {

bool withinRadius(const Flight& flight, Surface surface, Box paddle) {
    const Vec2 center = flight.ball.position;
    const Vec2 nearest = closestPoint(paddle, center);
    const double distance = length(center - nearest);
    const bool hit = distance <= flight.radius;
    if (Step* step = flight.note(Stage::Test, "Within the radius?", surface)) {
        step->box(paddle)
            .circle(center, flight.radius)
            .point("p", center)
            .point("low", paddle.low())
            .point("high", paddle.high())
            .point("q", nearest)
            .from("clamp({p}, {low}, {high})")
            .number("d", distance)
            .from("|{p} − {q}|")
            .number("R", flight.radius)
            .check("{d} ≤ {R}", hit)
            .conclude(hit, "The paddle's nearest point is in the ball.",
                      "The paddle's nearest point is {d} px away, outside the ball.");
    }
    return hit;
}

void testPaddle(Flight& flight, Surface surface, Box paddle) {
    if (!withinRadius(flight, surface, paddle)) {
        return;
    }
    const Separation exit = separation(paddle, flight.ball.position);
    const bool closing = dot(flight.ball.velocity, exit.normal) < 0;
    flight.moveTo(exit.point + exit.normal * flight.radius, flight.flown);

    if (Step* step = flight.note(Stage::Test, "Pushed out: closing?", surface)) {
        step->box(paddle)
            .circle(flight.ball.position, flight.radius)
            .point("q", exit.point)
            .number("R", flight.radius)
            .direction("n", exit.normal, exit.point)
            .point("p′", flight.ball.position)
            .from("{q} + {R} · {n}")
            .velocity("v", flight.ball.velocity, flight.ball.position)
            .check("{v} · {n} < 0", closing)
            .conclude(closing,
                      "The ball is put outside by the shortest way. It is closing on that side, so "
                      "it bounces.",
                      "The ball is put outside by the shortest way. It is leaving that side, so it "
                      "does not bounce.");
    }
    if (closing) {
        bounceAndNudge(flight, surface, exit.point, exit.normal);
    }
}

} // namespace

void flyClosestPoint(Flight& flight) {
    moveThenTest(flight, testPaddle);
}

} // namespace ponglab
