// Do two segments cross?
//
// One runs from p to p + r, the other from q to q + s. Where their lines meet,
//
//     p + t r = q + u s.
//
// Cross both sides with s, and the u term drops out, since s × s = 0. Likewise with r for t:
//
//     t = (q − p) × s / (r × s)        u = (q − p) × r / (r × s)
//
// The segments themselves cross when t and u both lie in [0, 1].
#pragma once

#include "core/geometry/box.h"

namespace ponglab {

struct Segment {
    Vec2 start;
    Vec2 run; // from the start to the end
};

struct Crossing {
    bool parallel = true; // r × s = 0: t and u mean nothing
    double t = 0;
    double u = 0;

    constexpr bool withinFirst() const { return 0 <= t && t <= 1; }
    constexpr bool withinSecond() const { return 0 <= u && u <= 1; }
    constexpr bool crosses() const { return !parallel && withinFirst() && withinSecond(); }
};

constexpr Crossing crossing(Segment first, Segment second) {
    const auto [p, r] = first;
    const auto [q, s] = second;
    const double area = cross(r, s);
    if (area == 0) {
        return {};
    }
    return {.parallel = false, .t = cross(q - p, s) / area, .u = cross(q - p, r) / area};
}

// A box's side, running right or down.
constexpr Segment sideSegment(Box box, Side side) {
    Vec2 start = box.low();
    start[acrossAxis(side)] = box.edge(side);
    return {start, unit(alongAxis(side)) * (2 * box.half[alongAxis(side)])};
}

} // namespace ponglab
