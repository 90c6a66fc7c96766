// What will the ball touch first?
//
// A paddle moves steadily through the tick with velocity w, so seen from the paddle the ball flies
// a straight line with velocity v_rel = v − w. The ball touches
//
//   a wall or a flat side, at   t = gap / closing speed,   if it is then beside that side;
//   a corner q, at the first t with   |p + v_rel t − q| = R.
//
// A square ball needs no corner test: its own flat sides reach R past each end of the paddle's.
#include "core/collision/methods/swept_touch.h"

#include "core/collision/methods/swept_touch_notes.h"
#include "core/geometry/sweep.h"

namespace ponglab {
namespace {

// A goal is a line too, which the ball has to clear entirely.
std::optional<Touch> touchOfBorder(const Flight& flight, Side side, double timeLeft) {
    const Court& court = flight.parameters.court;
    const double distance = depthInside(court.box(), side, flight.ball.position);
    const double gap = court.isWall(side) ? distance - flight.radius : distance + flight.radius;
    const auto time = timeToLine(std::max(gap, 0.0), -dot(flight.ball.velocity, inward(side)));
    if (!time) {
        return std::nullopt;
    }
    const bool hit = *time <= timeLeft;
    noteBorder(flight, side, distance, *time, hit);
    return hit ? std::optional{Touch{*time, sideId(side), inward(side), {}, !court.isWall(side)}}
               : std::nullopt;
}

// Where two squares meet corner to corner, they collide only if they are about to overlap.
bool isBeside(const Flight& flight, Box paddle, Axis along, double place, double speed) {
    if (flight.body.shape == BallShape::Circle) {
        return spans(paddle, along, place);
    }
    const double offset = place - paddle.center[along];
    const double overlap = paddle.half[along] + flight.radius - std::abs(offset);
    return overlap > grazeTolerance || (overlap > -grazeTolerance && offset * speed < 0);
}

std::optional<Touch> touchOfSide(const Flight& flight, const Approach& approach, Side side) {
    const auto [collider, paddle, w, u, timeLeft] = approach;
    const Vec2 p = flight.ball.position;
    const double distance = -depthInside(paddle, side, p);
    const auto time = timeToLine(distance - flight.radius, -dot(u, outward(side)));
    if (!time) {
        return std::nullopt;
    }
    const Axis along = alongAxis(side);
    const bool inTime = *time <= timeLeft;
    const bool beside = isBeside(flight, paddle, along, p[along] + u[along] * *time, u[along]);
    noteFlatSide(flight, approach, side, *time, inTime, beside);
    return inTime && beside ? std::optional{Touch{*time, collider, outward(side), w}}
                            : std::nullopt;
}

std::optional<Touch> touchOfCorner(const Flight& flight, const Approach& approach, int corner) {
    const auto [collider, paddle, w, u, timeLeft] = approach;
    const Vec2 m = flight.ball.position - paddle.corners()[corner];
    if (dot(m, u) >= 0) {
        return std::nullopt; // moving away
    }
    const auto [discriminant, time] = sweepToPoint(m, u, flight.radius);
    const bool hit = time && *time <= timeLeft;
    noteCorner(flight, approach, corner, discriminant, time, hit);
    return hit ? std::optional{Touch{*time, collider, withLength(m + u * *time, 1), w}}
               : std::nullopt;
}

// The broad phase. Most of the time the ball is far away, and one box around its path shows that.
bool comesNear(const Flight& flight, const Approach& approach) {
    const Vec2 p = flight.ball.position;
    const Box path = boxBetween(p, p + approach.relativeVelocity * approach.timeLeft);
    const Box reach = grown(path, flight.radius + touchTolerance);
    const bool overlaps = overlap(reach, approach.paddle);
    noteBroadPhase(flight, approach, reach, overlaps);
    return overlaps;
}

} // namespace

std::optional<Touch> firstTouch(const Flight& flight) {
    const double timeLeft = flight.duration - flight.flown;
    std::optional<Touch> first;
    const auto keepEarliest = [&](const std::optional<Touch>& touch) {
        if (touch && (!first || touch->time < first->time)) {
            first = touch;
        }
    };
    for (const Side side : allSides) {
        keepEarliest(touchOfBorder(flight, side, timeLeft));
    }
    for (int paddle = 0; paddle < flight.parameters.paddleCount(); ++paddle) {
        const PaddleMove& move = flight.paddles[paddle];
        const Approach approach{paddleId(paddle), move.at(flight.flown), move.velocity,
                                flight.ball.velocity - move.velocity, timeLeft};
        if (!comesNear(flight, approach)) {
            continue;
        }
        for (const Side side : allSides) {
            keepEarliest(touchOfSide(flight, approach, side));
        }
        for (int corner = 0; corner < 4 && flight.body.shape == BallShape::Circle; ++corner) {
            keepEarliest(touchOfCorner(flight, approach, corner));
        }
    }
    return first;
}

Vec2 pointOf(const Touch& touch, const Flight& flight) {
    const Vec2 point = flight.ball.position - touch.normal * flight.radius;
    // The middle of a square's side may hang over the paddle's end.
    return flight.body.shape == BallShape::Square && touch.collider.isPaddle()
               ? closestPoint(flight.paddles[touch.collider.paddle()].at(flight.flown), point)
               : point;
}

} // namespace ponglab
