#include "core/geometry/shape.h"

#include "core/geometry/motion.h"
#include "core/geometry/sweep.h"

#include <limits>

namespace ponglab {

Vec2 farthestCorner(const Shape& shape, Vec2 direction) {
    const auto toward = [&](Vec2 way, double reach) {
        return way * (dot(direction, way) < 0 ? -reach : reach);
    };
    return shape.box.center + toward(shape.axis, shape.box.half.x) +
           toward(perpendicular(shape.axis), shape.box.half.y) + toward({1, 0}, shape.squaring) +
           toward({0, 1}, shape.squaring);
}

Polygon polygonOf(const Shape& shape) {
    Polygon polygon{.corners = {shape.box.center}, .cornerCount = 1};
    if (shape.box.half == Vec2{}) {
        return polygon;
    }
    Vec2 upright{1, 0};
    Vec2 own = shape.axis;
    for (int turn = 0; turn < 3 && (own.x <= 0 || own.y < 0); ++turn) {
        own = perpendicular(own);
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (shape.squaring > 0) {
            polygon.normals[polygon.sideCount++] = upright;
        }
        polygon.normals[polygon.sideCount++] = own;
        upright = perpendicular(upright);
        own = perpendicular(own);
    }
    const int count = polygon.cornerCount = polygon.sideCount;
    for (int side = 0; side < count; ++side) {
        const Vec2 before = polygon.normals[(side + count - 1) % count];
        polygon.corners[side] = farthestCorner(shape, before + polygon.normals[side]);
    }
    return polygon;
}

Separation separation(const Polygon& polygon, Vec2 point) {
    // Inside, and beside a side, the nearest side is the one that the point is farthest out of.
    Separation nearest{.distance = -std::numeric_limits<double>::infinity()};
    bool beside = false;
    for (int side = 0; side < polygon.sideCount; ++side) {
        const Vec2 n = polygon.normals[side];
        if (const double out = dot(point - polygon.corners[side], n); out > nearest.distance) {
            nearest = {point - n * out, n, out};
            beside = cross(n, point - polygon.corners[side]) >= 0 &&
                     cross(n, point - polygon.endOf(side)) <= 0;
        }
    }
    if (beside || nearest.distance <= 0) {
        return nearest;
    }
    const Vec2 corner =
        *std::min_element(polygon.corners.begin(), polygon.corners.begin() + polygon.cornerCount,
                          [&](Vec2 a, Vec2 b) { return length(point - a) < length(point - b); });
    return {corner, withLength(point - corner, 1), length(point - corner)};
}

std::optional<Impact> firstEntry(const Shape& shape, Vec2 start, Vec2 velocity, double within) {
    const Box bounds = shape.bounds();
    if (!overlap(grown(boxBetween(start, start + velocity * within), touchTolerance), bounds)) {
        return std::nullopt;
    }
    if (const Separation now = separation(shape, start); now.distance <= 0) {
        return dot(velocity, now.normal) < 0 ? std::optional{Impact{0, now.normal}} : std::nullopt;
    }
    if (shape.isTurned()) {
        const std::optional<Entry> entry = firstEntry(shape, Motion{start, velocity}, within);
        return entry ? std::optional{Impact{entry->time, entry->normal}} : std::nullopt;
    }
    std::optional<Impact> first;
    const auto keepEarliest = [&](double time, Vec2 normal) {
        if (time <= within && (!first || time < first->time)) {
            first = Impact{time, normal};
        }
    };
    for (const Side side : allSides) {
        const Axis along = alongAxis(side);
        const auto time =
            timeToLine(-depthInside(bounds, side, start), -dot(velocity, outward(side)));
        if (time && spans(grown(shape.box, grazeTolerance), along,
                          start[along] + velocity[along] * *time)) {
            keepEarliest(*time, outward(side));
        }
    }
    for (const Vec2 corner : shape.box.corners()) {
        if (const auto time = sweepToPoint(start - corner, velocity, shape.rounding).time) {
            keepEarliest(*time, withLength(start - corner + velocity * *time, 1));
        }
    }
    return first;
}

} // namespace ponglab
