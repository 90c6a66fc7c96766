// How a rally gets faster, and how fast it may get. A serve starts again from the serve's speed.
//
// The rule in force is that of the paddle that last hit the ball.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

void speedUpAtReturn(Flight& flight);
void speedUpWithTime(Flight& flight);
void capSpeed(Flight& flight);

} // namespace ponglab
