// What is the least change to some vectors that keeps a list of limits?
//
// The vectors are the balls' velocities, accelerations or shifts, and a limit says that two things
// may not move into each other. "Least" weighs each ball by its mass. That is what pushes along the
// normals bring about, equal and opposite, so momentum is kept.
#pragma once

#include "core/geometry/vec2.h"

#include <span>

namespace ponglab {

// normal · (first − second) ≥ least. With no second, it is normal · first ≥ least.
struct Limit {
    int first = 0;
    int second = -1;
    Vec2 normal;
    double least = 0;
    bool exactly = false; // it is first made to hold with =, which may take a pull

    bool operator==(const Limit&) const = default;
};

// False if the limits contradict each other. The vectors are then as they were.
bool keepLimits(std::span<Vec2> vectors, std::span<const double> masses,
                std::span<const Limit> limits);

} // namespace ponglab
