// `swept` done another way: no formula for a face or a corner, only a search in long doubles on the
// distance between the ball and each obstacle. That distance is convex in time.
#pragma once

#include "core/model/scene.h"

#include <functional>

namespace ponglab::test {

using Real = long double;
using Point = std::array<Real, 2>;

struct Slab {
    Point center;
    Point half;
    Point velocity;

    Point toBall(Point ball, Real time) const {
        Point offset{};
        for (const int axis : {0, 1}) {
            const Real relative = ball[axis] - center[axis] - velocity[axis] * time;
            offset[axis] = relative - std::clamp(relative, -half[axis], half[axis]);
        }
        return offset;
    }
};

inline Real norm(Point point) {
    return std::sqrt(point[0] * point[0] + point[1] * point[1]);
}
inline Point precise(Vec2 value) {
    return {value.x, value.y};
}

// The first time in [0, end] at which a convex function that starts at or above zero drops below
// it.
inline std::optional<Real> firstRoot(const std::function<Real(Real)>& gap, Real end) {
    Real low = 0;
    Real high = end;
    for (int i = 0; i < 110; ++i) {
        const Real third = (high - low) / 3;
        gap(low + third) <= gap(high - third) ? high -= third : low += third;
    }
    if (gap(high) > -1e-10L) {
        return std::nullopt;
    }
    low = 0;
    for (int i = 0; i < 80; ++i) {
        const Real middle = (low + high) / 2;
        (gap(middle) < 0 ? high : low) = middle;
    }
    return low;
}

struct ReferenceBall {
    Point position;
    Point velocity;
    int bounces = 0;
    int cornerBounces = 0;

    Point after(Real time) const {
        return {position[0] + velocity[0] * time, position[1] + velocity[1] * time};
    }
    Vec2 place() const {
        return {static_cast<double>(position[0]), static_cast<double>(position[1])};
    }
};

// To a square ball's center, an obstacle is larger by the ball's half side, and has sharp corners.
// A ball of a tiny radius stands in for that center, so that there is still a normal.
inline constexpr Real pointRadius = 1e-9L;

inline std::vector<Slab> grownForSquare(std::vector<Slab> obstacles, Real halfSide) {
    for (Slab& obstacle : obstacles) {
        obstacle.half = {obstacle.half[0] + halfSide - pointRadius,
                         obstacle.half[1] + halfSide - pointRadius};
    }
    return obstacles;
}

// Walls are thick boxes around the court.
inline std::vector<Slab> wallsOf(Vec2 size) {
    constexpr Real thick = 2e4;
    return {{{-thick, 0}, {thick, thick}},
            {{size.x + thick, 0}, {thick, thick}},
            {{0, -thick}, {thick, thick}},
            {{0, size.y + thick}, {thick, thick}}};
}

inline ReferenceBall flyReference(ReferenceBall ball, Real radius,
                                  const std::vector<Slab>& obstacles, Real duration) {
    for (Real now = 0;;) {
        Real soonest = duration - now;
        const Slab* hit = nullptr;
        for (const Slab& obstacle : obstacles) {
            const auto time = firstRoot(
                [&](Real t) { return norm(obstacle.toBall(ball.after(t), now + t)) - radius; },
                duration - now);
            if (time && *time < soonest) {
                soonest = *time;
                hit = &obstacle;
            }
        }
        ball.position = ball.after(soonest);
        now += soonest;
        if (hit == nullptr) {
            return ball;
        }
        const Point offset = hit->toBall(ball.position, now);
        const Point n{offset[0] / norm(offset), offset[1] / norm(offset)};
        const Real closing = (ball.velocity[0] - hit->velocity[0]) * n[0] +
                             (ball.velocity[1] - hit->velocity[1]) * n[1];
        ball.velocity = {ball.velocity[0] - 2 * closing * n[0],
                         ball.velocity[1] - 2 * closing * n[1]};
        ++ball.bounces;
        ball.cornerBounces += n[0] != 0 && n[1] != 0 ? 1 : 0;
    }
}

} // namespace ponglab::test
