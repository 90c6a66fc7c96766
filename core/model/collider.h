// What a ball can meet. A scene has one list of colliders: the court's four sides, then its
// paddles. An event names one by its id, which is its place in that list.
#pragma once

#include "core/model/state.h"

#include <ranges>

namespace ponglab {

inline constexpr int firstPaddleIndex = allSides.size();
inline constexpr int maxColliders = firstPaddleIndex + maxPaddles;

struct ColliderId {
    int index = 0;

    bool isPaddle() const { return index >= firstPaddleIndex; }
    int paddle() const { return isPaddle() ? index - firstPaddleIndex : nobody; }
    int bit() const { return 1 << index; } // in a set of colliders
    bool operator==(const ColliderId&) const = default;
};

constexpr ColliderId sideId(Side side) {
    return {indexOf(side)};
}
constexpr ColliderId paddleId(int paddle) {
    return {firstPaddleIndex + paddle};
}

enum class ColliderKind : std::uint8_t { Wall, Goal, Paddle };

struct Collider {
    ColliderId id;
    ColliderKind kind = ColliderKind::Wall;
    Side side = Side::Left; // of the court, which it is or guards

    bool isPaddle() const { return kind == ColliderKind::Paddle; }
};

inline Collider colliderAt(const Parameters& parameters, ColliderId id) {
    if (id.isPaddle()) {
        return {id, ColliderKind::Paddle, parameters.paddles[id.paddle()].side};
    }
    const Side side = allSides[id.index];
    return {id, parameters.court.isWall(side) ? ColliderKind::Wall : ColliderKind::Goal, side};
}

inline Side sideOf(const Parameters& parameters, ColliderId id) {
    return colliderAt(parameters, id).side;
}

inline auto collidersOf(const Parameters& parameters) {
    return std::views::iota(0, firstPaddleIndex + parameters.paddleCount()) |
           std::views::transform([&](int index) { return colliderAt(parameters, {index}); });
}

// From a ball's outline to a collider; negative when they overlap. `paddleBox` gives a paddle's
// place by its index, at the instant in question.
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
