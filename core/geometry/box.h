// A rectangle whose sides follow the axes.
#pragma once

#include "core/geometry/side.h"

#include <algorithm>

namespace ponglab {

struct Box {
    Vec2 center;
    Vec2 half; // half the width, half the height

    constexpr Vec2 low() const { return center - half; }
    constexpr Vec2 high() const { return center + half; }

    // The x of the left or right side; the y of the top or bottom.
    constexpr double edge(Side side) const {
        return (isLowSide(side) ? low() : high())[acrossAxis(side)];
    }

    constexpr std::array<Vec2, 4> corners() const {
        return {low(), Vec2{high().x, low().y}, high(), Vec2{low().x, high().y}};
    }
};

constexpr Box grown(Box box, double margin) {
    return {box.center, box.half + Vec2{margin, margin}};
}

constexpr Box boxAround(Vec2 center, double radius) {
    return {center, {radius, radius}};
}

inline Box boxBetween(Vec2 a, Vec2 b) {
    return {(a + b) / 2, {std::abs(a.x - b.x) / 2, std::abs(a.y - b.y) / 2}};
}

// Bounds included.
constexpr bool spans(Box box, Axis axis, double coordinate) {
    return box.low()[axis] <= coordinate && coordinate <= box.high()[axis];
}
constexpr bool contains(Box box, Vec2 point) {
    return spans(box, Axis::X, point.x) && spans(box, Axis::Y, point.y);
}

// Boxes that only touch do not overlap.
inline bool overlapOn(Axis axis, Box a, Box b) {
    return std::abs(a.center[axis] - b.center[axis]) < a.half[axis] + b.half[axis];
}
inline bool overlap(Box a, Box b) {
    return overlapOn(Axis::X, a, b) && overlapOn(Axis::Y, a, b);
}

constexpr Vec2 closestPoint(Box box, Vec2 point) {
    return {std::clamp(point.x, box.low().x, box.high().x),
            std::clamp(point.y, box.low().y, box.high().y)};
}

// How far inside one side a point lies; negative when it is beyond that side.
constexpr double depthInside(Box box, Side side, Vec2 point) {
    const double offset = point[acrossAxis(side)] - box.edge(side);
    return isLowSide(side) ? offset : -offset;
}

// Where a point stands against a box's outline.
struct Separation {
    Vec2 point;      // the nearest point of the outline
    Vec2 normal;     // out of the box, at that point
    double distance; // negative inside the box
};

inline Separation separation(Box box, Vec2 point) {
    const Vec2 closest = closestPoint(box, point);
    if (const double distance = length(point - closest); distance > 0) {
        return {closest, (point - closest) / distance, distance};
    }
    const Side nearest = *std::ranges::min_element(
        allSides, {}, [&](Side side) { return depthInside(box, side, point); });
    const double depth = depthInside(box, nearest, point);
    return {point + outward(nearest) * depth, outward(nearest), -depth};
}

} // namespace ponglab
