#include "core/collision/rules/room.h"

#include "core/collision/rules/room_notes.h"
#include "core/geometry/sweep.h"

namespace ponglab {
namespace {

bool fits(const Court& court, std::span<const PaddleMove> paddles, Vec2 position,
          const BallSettings& ball) {
    const double least = ball.radius - touchTolerance;
    const auto inWall = [&](Side side) {
        return depthInside(court.box(), side, position) < least && court.isWall(side);
    };
    const auto inPaddle = [&](const PaddleMove& paddle) {
        const Vec2 offset = position - closestPoint(paddle.start, position);
        return ball.shape == BallShape::Circle
                   ? dot(offset, offset) < least * least
                   : std::max(std::abs(offset.x), std::abs(offset.y)) < least;
    };
    return std::ranges::none_of(allSides, inWall) && std::ranges::none_of(paddles, inPaddle);
}

// The coordinates on one axis at which the ball just clears something, and the one that it has.
// Unused entries repeat that one.
auto clearCoordinates(Axis axis, const Court& court, std::span<const PaddleMove> paddles,
                      Vec2 position, double radius) {
    std::array<double, 3 + std::size_t{2} * maxPaddles> found{};
    found.fill(position[axis]);
    int count = 1;
    found[count++] = radius;
    found[count++] = court.size[axis] - radius;
    for (const PaddleMove& paddle : paddles) {
        found[count++] = paddle.start.low()[axis] - radius;
        found[count++] = paddle.start.high()[axis] + radius;
    }
    return found;
}

} // namespace

std::optional<Vec2> nearestRoom(const Court& court, std::span<const PaddleMove> paddles,
                                Vec2 position, const BallSettings& ball) {
    if (fits(court, paddles, position, ball)) {
        return position;
    }
    const double radius = ball.radius;
    std::optional<Vec2> nearest;
    const auto consider = [&](Vec2 place) {
        const bool nearer = !nearest || length(place - position) < length(*nearest - position);
        if (nearer && fits(court, paddles, place, ball) && !goalCrossed(court, place, radius)) {
            nearest = place;
        }
    };
    for (const PaddleMove& paddle : paddles) {
        const Separation exit = separation(paddle.start, position);
        consider(exit.point + exit.normal * radius);
    }
    for (const double x : clearCoordinates(Axis::X, court, paddles, position, radius)) {
        for (const double y : clearCoordinates(Axis::Y, court, paddles, position, radius)) {
            consider({x, y});
        }
    }
    return nearest;
}

void makeRoom(Flight& flight) {
    const Vec2 from = flight.ball.position;
    const Vec2 to =
        nearestRoom(flight.parameters.court, flight.paddles, from, flight.body).value_or(from);
    if (to != from) {
        noteRoom(flight, to);
        flight.moveTo(to, 0);
    }
}

} // namespace ponglab
