// The four sides of a rectangle: the court's, or a paddle's.
#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <string_view>

namespace ponglab {

enum class Side : std::uint8_t { Left, Right, Top, Bottom };

inline constexpr std::array allSides{Side::Left, Side::Right, Side::Top, Side::Bottom};

constexpr int indexOf(Side side) {
    return static_cast<int>(side);
}

constexpr std::string_view nameOf(Side side) {
    constexpr std::array<std::string_view, 4> names{"left", "right", "top", "bottom"};
    return names[indexOf(side)];
}

// The axis that runs through the side, and the one that runs along it.
constexpr Axis acrossAxis(Side side) {
    return side == Side::Left || side == Side::Right ? Axis::X : Axis::Y;
}
constexpr Axis alongAxis(Side side) {
    return other(acrossAxis(side));
}

constexpr bool isLowSide(Side side) {
    return side == Side::Left || side == Side::Top;
}

constexpr Side lowSide(Axis axis) {
    return axis == Axis::X ? Side::Left : Side::Top;
}
constexpr Side highSide(Axis axis) {
    return axis == Axis::X ? Side::Right : Side::Bottom;
}
constexpr Side opposite(Side side) {
    return isLowSide(side) ? highSide(acrossAxis(side)) : lowSide(acrossAxis(side));
}

// Unit vectors from the side into its rectangle, and out of it.
constexpr Vec2 inward(Side side) {
    return isLowSide(side) ? unit(acrossAxis(side)) : -unit(acrossAxis(side));
}
constexpr Vec2 outward(Side side) {
    return -inward(side);
}

} // namespace ponglab
