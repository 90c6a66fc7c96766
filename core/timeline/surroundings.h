// The obstacles and the other balls, at an instant of a frame's tick.
#pragma once

#include "core/timeline/frame.h"

namespace ponglab {

// A hit counts from its contact on. One that has no contact counts from the tick's end.
HitCounts hitsAt(const Frame& frame, double time);

// Of an obstacle or a ball.
Shape outlineAt(const Frame& frame, ColliderId collider, double time);

// The same, where a contact of this tick found it. A classic method may have moved it since.
Shape outlineMet(const Frame& frame, const Contact& contact);

struct Neighbor {
    ColliderId collider;
    double gap = 0; // between the outlines; negative where they overlap
};

// For each of the first so many balls, the nearest obstacle that stands, or ball that it can meet.
std::vector<std::optional<Neighbor>> neighborsAt(const Frame& frame, double time, int balls);

// The pairs that a tick would test if it had no broad phase, walls and paddles aside.
int possiblePairs(const Scene& scene);

} // namespace ponglab
