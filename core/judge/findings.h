// A game's faults as a person would count them: all that go wrong in the same way at the same
// collider are one finding. All obstacles count as one collider, and so do all balls.
#pragma once

#include "core/log/game_log.h"

namespace ponglab {

struct Finding {
    Incident incident; // the first of its kind
    int count = 1;
};

// In the order in which they first appear.
std::vector<Finding> findingsOf(const GameLog& log);

// "stuck at the left paddle, ticks 292 to 299 (3 times in all)"
std::string headlineOf(const Finding& finding, const GameLog& log);

// The verdict, what was tried and what never was: "No fault in 14 face hits; no ball met a paddle's
// end."
std::string summaryOf(const GameLog& log);

std::string_view nameOf(GameVerdict verdict);

} // namespace ponglab
