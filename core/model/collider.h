// What a ball can meet. A scene has one list of colliders: the court's four sides, then the places
// for its paddles, its obstacles and its balls. An event names one by its id, which is its place in
// that list.
#pragma once

#include "core/model/state.h"

#include <ranges>

namespace ponglab {

inline constexpr int firstPaddleIndex = allSides.size();
inline constexpr int sidesAndPaddles = firstPaddleIndex + maxPaddles;
inline constexpr int firstObstacleIndex = sidesAndPaddles;
inline constexpr int firstBallIndex = firstObstacleIndex + maxObstacles;

struct ColliderId {
    int index = 0;

    bool isSide() const { return index < firstPaddleIndex; }
    bool isPaddle() const { return index >= firstPaddleIndex && index < firstObstacleIndex; }
    bool isObstacle() const { return index >= firstObstacleIndex && index < firstBallIndex; }
    bool isBall() const { return index >= firstBallIndex; }

    int paddle() const { return isPaddle() ? index - firstPaddleIndex : nobody; }
    int obstacle() const { return isObstacle() ? index - firstObstacleIndex : nobody; }
    int ball() const { return isBall() ? index - firstBallIndex : nobody; }

    // In a set of sides and paddles. Such a set has no room for the others.
    int bit() const { return index < firstObstacleIndex ? 1 << index : 0; }
    bool operator==(const ColliderId&) const = default;
};

constexpr ColliderId sideId(Side side) {
    return {indexOf(side)};
}
constexpr ColliderId paddleId(int paddle) {
    return {firstPaddleIndex + paddle};
}
constexpr ColliderId obstacleId(int obstacle) {
    return {firstObstacleIndex + obstacle};
}
constexpr ColliderId ballId(int ball) {
    return {firstBallIndex + ball};
}

enum class ColliderKind : std::uint8_t { Wall, Goal, Paddle, Obstacle, Ball };

struct Collider {
    ColliderId id;
    ColliderKind kind = ColliderKind::Wall;
    Side side = Side::Left; // of the court, which it is or guards; an obstacle or a ball has none

    bool isPaddle() const { return kind == ColliderKind::Paddle; }
};

inline Collider colliderAt(const Parameters& parameters, ColliderId id) {
    if (id.isPaddle()) {
        return {id, ColliderKind::Paddle, parameters.paddles[id.paddle()].side};
    }
    if (!id.isSide()) {
        return {id, id.isBall() ? ColliderKind::Ball : ColliderKind::Obstacle};
    }
    const Side side = allSides[id.index];
    return {id, parameters.court.isWall(side) ? ColliderKind::Wall : ColliderKind::Goal, side};
}

inline Side sideOf(const Parameters& parameters, ColliderId id) {
    return colliderAt(parameters, id).side;
}

// The sides and the paddles. The broad phase finds the others.
inline auto collidersOf(const Parameters& parameters) {
    return std::views::iota(0, firstPaddleIndex + parameters.paddleCount()) |
           std::views::transform([&](int index) { return colliderAt(parameters, {index}); });
}

// From a ball's outline to a side or a paddle; negative when they overlap. `paddleBox` gives a
// paddle's place by its index, at the instant in question.
template <typename PaddleBox>
Separation gapToCollider(const Court& court, const BallSettings& body, Vec2 center,
                         Collider collider, PaddleBox paddleBox) {
    if (collider.isPaddle()) {
        return separation(body.around(paddleBox(collider.id.paddle())), center);
    }
    const double gap = depthInside(court.box(), collider.side, center) - body.radius;
    return {center - inward(collider.side) * gap, inward(collider.side), gap};
}

} // namespace ponglab
