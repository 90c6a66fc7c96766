// How long did each of a log's ticks last, and in what unit of time is its velocity?
#pragma once

#include "core/log/track.h"

namespace ponglab {

// Gives each row the duration of the tick that leads from it, and a velocity in px/s. A velocity
// that the ball does not move by is dropped. Returns the habits that this shows.
Habits timeRows(Track& track, const Conventions& conventions);

// The ball's steps are longer in the frames that took longer.
bool movesByClock(const Track& track);

// Nothing, if the log has no times.
std::optional<double> usualTickRate(const Track& track);

} // namespace ponglab
