// Do two segments cross?
//
// One runs from p to p + r, the other from q to q + s. Where their lines meet,
//
//     p + α r = q + β s.
//
// Take the cross product of both sides with s. Since cross(s, s) = 0, β drops out. With r, α does:
//
//     α = cross(q − p, s) / cross(r, s)        β = cross(q − p, r) / cross(r, s)
//
// The segments themselves cross when α and β both lie in [0, 1].
#pragma once

#include "core/geometry/box.h"

namespace ponglab {

struct Segment {
    Vec2 start;
    Vec2 run; // from the start to the end
};

struct Crossing {
    bool parallel = true; // cross(r, s) = 0: α and β mean nothing
    double alpha = 0;
    double beta = 0;

    constexpr bool withinFirst() const { return 0 <= alpha && alpha <= 1; }
    constexpr bool withinSecond() const { return 0 <= beta && beta <= 1; }
    constexpr bool crosses() const { return !parallel && withinFirst() && withinSecond(); }
};

constexpr Crossing crossing(Segment first, Segment second) {
    const auto [p, r] = first;
    const auto [q, s] = second;
    const double area = cross(r, s);
    if (area == 0) {
        return {};
    }
    return {.parallel = false, .alpha = cross(q - p, s) / area, .beta = cross(q - p, r) / area};
}

// A box's side, running right or down.
constexpr Segment sideSegment(Box box, Side side) {
    Vec2 start = box.low();
    start[acrossAxis(side)] = box.edge(side);
    return {start, unit(alongAxis(side)) * (2 * box.half[alongAxis(side)])};
}

} // namespace ponglab
