// How long did each of a log's ticks last?
#pragma once

#include "core/log/track.h"

namespace ponglab {

// Gives each row the duration of the tick that leads from it, and a velocity in px/s.
void timeRows(Track& track, const Conventions& conventions);

} // namespace ponglab
