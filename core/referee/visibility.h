// What would a player see? The referee of a tick and that of a whole game share these bounds.
#pragma once

#include "core/model/parameters.h"

namespace ponglab {

// A wall bounce that is further than this from a mirror's, in degrees, looks wrong.
inline constexpr double visibleAngle = 5;

// Whole-pixel games end a step up to this far from where its velocity says, in px.
inline constexpr double widestRounding = 1.5;

// A ball that is set down this far away is seen to jump: 30 px in most courts. Less passes for a
// bounce.
inline double visibleJump(const Court& court, double radius) {
    const double extent = std::max(court.size.x, court.size.y);
    return std::max(3 * radius, std::clamp(30.0, 0.03 * extent, 0.05 * extent));
}

// The angle between a velocity and the mirror image of the one that came into a wall.
inline double degreesFromMirror(Vec2 incoming, Vec2 outgoing, Axis across) {
    return degreesBetween(incoming.with(across, -incoming[across]), outgoing);
}

// For a bounce that is no mirror's. A game may choose a new speed across a wall, speed the ball up,
// or flatten a path that goes almost straight from wall to wall.
inline bool isWrongAtWall(Vec2 incoming, Vec2 outgoing, Axis across, double noise) {
    const Axis along = other(across);
    const auto gain = [&](Axis axis) {
        return std::abs(outgoing[axis]) - std::abs(incoming[axis]);
    };
    const bool flattens =
        gain(along) > 0 && std::abs(incoming[across]) > 1.5 * std::abs(incoming[along]);
    return incoming[along] * outgoing[along] < 0 || (!flattens && std::abs(gain(along)) > noise &&
                                                     std::min(gain(along), gain(across)) < -noise);
}

} // namespace ponglab
