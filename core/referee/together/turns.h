// Which bounces can be made out from outside, and what is worth remembering of them?
#pragma once

#include "core/referee/together/nearby.h"

namespace ponglab {

// The things that the ball turned at, rightly or not.
std::vector<const Nearby*> thingsTurnedAt(const Vicinity& vicinity);

// At the true touch if the ball has flown on from there, and otherwise where the tick left it.
Contact contactWith(const Vicinity& vicinity, const Nearby& thing);

// All but the parts that are about gravity.
RefereeMemory memoryOfTurns(const Vicinity& vicinity, std::span<const Nearby* const> turns);

} // namespace ponglab
