// What a game does after any bounce: it lets a paddle grip the ball, counts returns, speeds the
// ball up, and keeps a rally from stalling or repeating.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// The flight's ball already has the velocity that the response gave it.
void applyHouseRules(Flight& flight, Contact& contact);

// For a method that does its own bouncing: only the grip, the count, and what the game ties to the
// count.
void applyRulesOfReturn(Flight& flight, Contact& contact);

} // namespace ponglab
