// Turning vectors, and the angle between two. Angles are in degrees.
#pragma once

#include "core/geometry/portable_math.h"
#include "core/geometry/vec2.h"

#include <numbers>

namespace ponglab {

// Whose sine and arctangent to use. Files of format 1 were recorded with the C library's.
enum class Trigonometry : std::uint8_t { Portable, System };

constexpr double radians(double angle) {
    return angle * std::numbers::pi / 180;
}
constexpr double degrees(double angle) {
    return angle * 180 / std::numbers::pi;
}

inline double degreesBetween(Vec2 a, Vec2 b, Trigonometry which = Trigonometry::Portable) {
    const double across = std::abs(cross(a, b));
    return degrees(which == Trigonometry::Portable ? portable::atan2(across, dot(a, b))
                                                   : std::atan2(across, dot(a, b)));
}

// `from`, turned by an angle toward a perpendicular vector of the same length.
inline Vec2 turned(Vec2 from, Vec2 toward, double angle,
                   Trigonometry which = Trigonometry::Portable) {
    const double turn = radians(angle);
    return which == Trigonometry::Portable
               ? from * portable::cos(turn) + toward * portable::sin(turn)
               : from * std::cos(turn) + toward * std::sin(turn);
}

} // namespace ponglab
