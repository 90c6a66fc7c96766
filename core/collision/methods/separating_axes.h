// The axes and shadows of `separating-axes`. separating_axes.cpp tells the method.
#pragma once

#include "core/geometry/shape.h"

namespace ponglab {

// Why an axis is worth trying.
enum class AxisKind : std::uint8_t { AlongBox, AcrossBox, BallX, BallY, Corner, Centers };

struct TriedAxis {
    AxisKind kind = AxisKind::AlongBox;
    Vec2 direction;
};

// A shape, flattened onto an axis.
struct Shadow {
    double middle = 0;
    double reach = 0; // to each side
};

inline bool isCircle(const Shape& shape) {
    return shape.box.half == Vec2{};
}

} // namespace ponglab
