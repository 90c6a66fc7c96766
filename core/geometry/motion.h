// When does a point that flies along a parabola first touch a line, a circle, or a shape?
//
// Under a steady acceleration a, a point is at
//
//     p(t) = p + v t + ½ a t².
//
// Its distance from a line is then a quadratic in t, and its squared distance from a point is a
// quartic. With a = 0 they are the two questions of sweep.h.
//
// A touch counts only if the point would go on into the surface. So a ball that slides along a
// floor, or over the seam between two bricks, touches nothing.
#pragma once

#include "core/geometry/shape.h"

namespace ponglab {

struct Motion {
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;

    Vec2 at(double time) const { return position + (velocity + acceleration * (time / 2)) * time; }
    Motion after(double time) const {
        return {at(time), velocity + acceleration * time, acceleration};
    }

    // The curve lies between its ends and the point where their tangents cross.
    Box bounds(double time) const {
        const Vec2 end = at(time);
        const Vec2 bend = position + velocity * (time / 2);
        return boxBetween(
            {std::min({position.x, end.x, bend.x}), std::min({position.y, end.y, bend.y})},
            {std::max({position.x, end.x, bend.x}), std::max({position.y, end.y, bend.y})});
    }
};

// An overlap deeper than this, in px, is no rounding: the point is inside.
inline constexpr double insideDepth = 1e-6;

// A gap shrinks at the speed `closing`, which itself grows by `pull` a second:
//
//     gap − closing t − ½ pull t² = 0
std::optional<double> timeToClose(double gap, double closing, double pull, double within);

// The circle's center is at the origin.
std::optional<double> timeToCircle(const Motion& point, double radius, double within);

struct Entry {
    double time = 0;
    Vec2 normal;          // out of the shape
    Vec2 corner;          // the one that is touched, or one on the side that is
    bool atCorner = true; // a circle is all corner
};

std::optional<Entry> firstEntry(const Shape& shape, const Motion& point, double within);

} // namespace ponglab
