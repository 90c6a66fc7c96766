// A flight under a method that may get it wrong, with the referee looking on.
#pragma once

#include "core/collision/flight.h"
#include "core/referee/observation.h"

namespace ponglab {

// For a method that reports no contacts, the turns that the referee sees count as its contacts.
void flyUnderWatch(Flight& flight);

// The same for all such flights of a tick. If balls meet, they have one method and fly together.
void flyAllUnderWatch(std::span<Flight> flights);

} // namespace ponglab
