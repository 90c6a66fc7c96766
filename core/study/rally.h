// One seeded rally with nobody watching, from the serve to the goal.
#pragma once

#include "core/model/catalog.h"
#include "core/model/events.h"
#include "core/study/executor.h"
#include "core/timeline/scenario.h"

namespace ponglab {

// A rally that reaches either limit is called off.
inline constexpr int mostReturns = 40;
inline constexpr double longestRally = 180; // seconds

// The causes of a miss, in MissCause's order. No player is ever studied, so that place goes to a
// ball that got through where the paddle was.
inline constexpr int lossCauseCount = 6;
inline constexpr int gotThrough = static_cast<int>(MissCause::Player);
Choice nameOfLoss(int cause);

struct Rally {
    int length = 0;           // returns by anyone
    int returned = 0;         // by the paddle under study
    std::optional<Side> goal; // unset if it was called off
    int cause = gotThrough;   // if that paddle lost it
    Tick decisiveTick = 0;    // of its miss, or else the last
    std::size_t ending = 0;   // a hash of how it ended, which identical rallies share
};

// The scene made fit for rallies: one ball, no score limit, and `glued` in place of any player.
// Throws InputError unless the paddle is an AI's and guards a goal.
Scene arenaOf(Scene scene, int paddle);

// The paddle that a key belongs to, or else the last AI that guards a goal, or else nobody.
int subjectFor(const Scene& scene, std::string_view key);

// Each number gives another rally. Changes only the seed and the state.
void serveRally(Scene& arena, std::uint32_t firstSeed, std::uint32_t number);

// Throws InputError if one of the scene's own definitions fails.
Rally playRally(Scene& served, int paddle, const Executor& executor = {});

// For the Lab: it opens on the tick that decides the rally.
Scenario scenarioOfRally(Scene arena, int paddle, std::uint32_t number);

} // namespace ponglab
