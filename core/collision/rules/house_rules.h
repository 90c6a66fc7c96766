// What a game does after a bounce that is no physics: it counts returns, speeds the ball up, and
// keeps a rally from stalling or repeating.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// The flight's ball already has the velocity that the response gave it.
void applyHouseRules(Flight& flight, const Contact& contact);

// For a method that does its own bouncing: only the count, and what the game ties to the count.
void applyRulesOfReturn(Flight& flight, const Contact& contact);

} // namespace ponglab
