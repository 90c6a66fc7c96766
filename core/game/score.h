// The ways of scoring, and the end of a match.
#pragma once

#include "core/collision/flight.h"
#include "core/model/scene.h"

namespace ponglab {

// Points for what a ball did in one tick: staying alive, or being returned.
void scoreFlight(Scene& scene, int returns);

void countObstacleHits(Scene& scene, std::span<const ObstacleHits::Hit> hits);

void scoreGoal(Scene& scene, Side side);

inline bool canEnd(const MatchRules& rules) {
    return rules.scoreLimit > 0 || rules.lives > 0 || rules.scoring == Scoring::Bricks;
}

bool matchOver(const Scene& scene);

} // namespace ponglab
