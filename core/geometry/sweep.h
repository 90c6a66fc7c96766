// When does a moving circle first touch a line, or a point?
//
// A box's outline is four flat sides and four corner points, so these two questions are enough.
#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <optional>

namespace ponglab {

// Overlaps smaller than this, in px, are rounding and count as touching.
inline constexpr double touchTolerance = 1e-7;

// Approaches slower than this, in px/s, and grazes shallower than this, in px, are rounding too.
// Counting them would bounce a ball forever off a surface that it is sliding along.
inline constexpr double grazeTolerance = 1e-9;

// A line. `gap` lies between the circle's edge and the line, and shrinks at `closingSpeed`:
//
//     t = gap / closingSpeed
inline std::optional<double> timeToLine(double gap, double closingSpeed) {
    if (closingSpeed <= grazeTolerance || gap < -2 * touchTolerance) {
        return std::nullopt; // moving away, or already past
    }
    return std::max(gap, 0.0) / closingSpeed;
}

// A point. With m from the point to the circle's center, v the circle's velocity and R its radius,
// they touch when |m + v t| = R. Squared, that is a quadratic in t:
//
//     (v·v) t² + 2 (m·v) t + (m·m − R²) = 0
//
// Its discriminant over four, (m·v)² − (v·v)(m·m − R²), equals (v·v) R² − cross(m, v)², which
// loses fewer digits when the point is far away.
struct PointSweep {
    double discriminant = 0;
    std::optional<double> time;
};

inline PointSweep sweepToPoint(Vec2 m, Vec2 v, double radius) {
    const double speed = length(v);
    const double offLine = cross(m, v); // the speed times the closest that the center comes
    const double discriminant = dot(v, v) * radius * radius - offLine * offLine;
    const bool approaching = -dot(m, v) > grazeTolerance * radius;
    if (!approaching || std::abs(offLine) >= (radius - grazeTolerance) * speed) {
        return {discriminant, std::nullopt};
    }
    // The smaller root, in the form that subtracts no nearly equal numbers.
    const double time = (dot(m, m) - radius * radius) / (std::sqrt(discriminant) - dot(m, v));
    return {discriminant, std::max(time, 0.0)};
}

} // namespace ponglab
