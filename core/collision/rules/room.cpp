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

// The way out of the first solid that the ball is in.
std::optional<Separation> wayOut(std::span<const Shape> solids, Vec2 position,
                                 const BallSettings& ball) {
    for (const Shape& solid : solids) {
        if (overlap(boxAround(position, ball.radius), solid.bounds())) {
            if (const Separation exit = separation(ball.around(solid), position);
                exit.distance < -touchTolerance) {
                return exit;
            }
        }
    }
    return std::nullopt;
}

// Tries the points of a lattice, in squares of growing size around a position.
template <typename Fits>
std::optional<Vec2> searchOutward(Vec2 position, double spacing, double reach, Fits fitsAt) {
    std::optional<Vec2> nearest;
    for (int ring = 1; !nearest && ring * spacing <= reach; ++ring) {
        for (int along = -ring; along < ring; ++along) {
            Vec2 offset = Vec2{1.0 * along, -1.0 * ring} * spacing;
            for (int quarter = 0; quarter < 4; ++quarter, offset = perpendicular(offset)) {
                if ((!nearest || length(offset) < length(*nearest - position)) &&
                    fitsAt(position + offset)) {
                    nearest = position + offset;
                }
            }
        }
    }
    return nearest;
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

std::optional<Vec2> nearestRoom(const Court& court, std::span<const PaddleMove> paddles,
                                Vec2 position, const BallSettings& ball,
                                std::span<const Shape> solids) {
    std::optional<Vec2> place = nearestRoom(court, paddles, position, ball);
    for (int push = 0; place && push < 4; ++push) {
        const std::optional<Separation> exit = wayOut(solids, *place, ball);
        if (!exit) {
            return place;
        }
        place = nearestRoom(court, paddles, exit->point, ball);
    }
    const double extent = std::max(court.size.x, court.size.y);
    return !place ? place
                  : searchOutward(position, std::max(ball.radius / 2, extent / 150), extent,
                                  [&](Vec2 tried) {
                                      return contains(court.box(), tried) &&
                                             fits(court, paddles, tried, ball) &&
                                             !wayOut(solids, tried, ball);
                                  });
}

std::vector<Shape> standingObstacles(const Obstacles& obstacles, std::span<const int> hits) {
    std::vector<Shape> outlines;
    for (int obstacle = 0; obstacle < obstacles.count(); ++obstacle) {
        if (stands(obstacles, hits, obstacle)) {
            outlines.push_back(obstacles.outline(obstacle));
        }
    }
    return outlines;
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
