// A box with round corners, which may be turned. That covers a circle, a square, a paddle, an
// obstacle, and any of them grown by a ball.
#pragma once

#include "core/geometry/box.h"

#include <optional>

namespace ponglab {

// Every point within `rounding` of the box. A circle is a box with no size.
struct Shape {
    Box box; // as it was before it was turned about its center
    double rounding = 0;
    Vec2 axis{1, 0};     // where the box's own x now points
    double squaring = 0; // a turned box that is grown by an upright square has eight sides

    bool isTurned() const { return axis != Vec2{1, 0}; }

    // The smallest upright box around it.
    Box bounds() const {
        const Vec2 lean{std::abs(axis.x), std::abs(axis.y)};
        return grown({box.center, {dot(box.half, lean), dot(box.half, {lean.y, lean.x})}},
                     rounding + squaring);
    }
};

// A shape's straight sides, before the rounding. Side i runs from corner i to the next, clockwise
// on the screen. A circle has one corner and no side.
struct Polygon {
    std::array<Vec2, 8> corners;
    std::array<Vec2, 8> normals;
    int cornerCount = 0;
    int sideCount = 0;

    Vec2 endOf(int side) const { return corners[(side + 1) % cornerCount]; }
};

Polygon polygonOf(const Shape& shape);

// The corner of that polygon which lies farthest in a direction.
Vec2 farthestCorner(const Shape& shape, Vec2 direction);

Separation separation(const Polygon& polygon, Vec2 point);

inline Separation separation(const Shape& shape, Vec2 point) {
    const Separation bare =
        shape.isTurned() ? separation(polygonOf(shape), point) : separation(shape.box, point);
    return {bare.point + bare.normal * shape.rounding, bare.normal, bare.distance - shape.rounding};
}

struct Impact {
    double time = 0;
    Vec2 normal; // out of the shape
};

// When and where a moving point first enters a shape, if it does within a time. A point that starts
// inside enters at once if it is heading deeper, and otherwise never.
std::optional<Impact> firstEntry(const Shape& shape, Vec2 start, Vec2 velocity, double within);

} // namespace ponglab
