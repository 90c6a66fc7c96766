// The center-to-center line of one ball and one paddle. center_line.cpp tells the method.
#pragma once

#include "core/geometry/crossing.h"

#include <optional>

namespace ponglab {

inline constexpr std::array centerLineOrder{Side::Top, Side::Right, Side::Bottom, Side::Left};

struct CenterLine {
    Segment line; // from the ball's center to the paddle's
    Box paddle;
    std::array<Crossing, 4> crossings; // by indexOf(side)
    std::optional<Side> side;          // the first that it crosses

    const Crossing& with(Side which) const { return crossings[indexOf(which)]; }
    Vec2 pointOn(Side which) const { return line.start + line.run * with(which).t; }
};

CenterLine centerLine(Vec2 ballCenter, Box paddle);

} // namespace ponglab
