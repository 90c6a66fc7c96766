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
    Vec2 pointOn(Side which) const { return line.start + line.run * with(which).alpha; }
};

// All four crossings at once, for a picture.
inline CenterLine centerLine(Vec2 ballCenter, Box paddle) {
    CenterLine found{.line = {ballCenter, paddle.center - ballCenter}, .paddle = paddle};
    for (const Side side : centerLineOrder) {
        found.crossings[indexOf(side)] = crossing(found.line, sideSegment(paddle, side));
        if (!found.side && found.with(side).crosses()) {
            found.side = side;
        }
    }
    return found;
}

} // namespace ponglab
