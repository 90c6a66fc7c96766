// A box with round corners. That covers a circle, a square, and a paddle grown by either.
#pragma once

#include "core/geometry/box.h"

#include <optional>

namespace ponglab {

// Every point within `rounding` of the box. A circle is a box with no size.
struct Shape {
    Box box;
    double rounding = 0;
};

inline Separation separation(Shape shape, Vec2 point) {
    const Separation fromBox = separation(shape.box, point);
    return {fromBox.point + fromBox.normal * shape.rounding, fromBox.normal,
            fromBox.distance - shape.rounding};
}

struct Impact {
    double time = 0;
    Vec2 normal; // out of the shape
};

// When and where a moving point first enters a shape, if it does within a time. A point that starts
// inside enters at once if it is heading deeper, and otherwise never.
std::optional<Impact> firstEntry(Shape shape, Vec2 start, Vec2 velocity, double within);

} // namespace ponglab
