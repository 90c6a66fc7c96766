// Did the method get this tick right?
//
// The referee runs `swept` from the same start of tick, with the same paddles, and names the
// difference. Noticing a hit a little late is no fault: that shows as an error in px.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Normals further apart than this, in degrees, are a fault.
inline constexpr double normalTolerance = 10;

// Adds the exact answer and any faults to the flown flight's trace.
void referee(const Ball& start, const Flight& flown);

} // namespace ponglab
