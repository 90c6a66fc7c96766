// How long did each of a log's ticks last, and in what unit of time is its velocity?
#pragma once

#include "core/log/track.h"

namespace ponglab {

// Gives each row the duration of the tick that leads from it, and a velocity in px/s. A velocity
// that the ball does not move by is dropped. Returns the habits that this shows.
Habits timeRows(Track& track, const Conventions& conventions);

// Of a log with no paddle: the first steps in which the velocity changes a little, as under
// gravity. A ball that has come to rest may have any velocity, and tells nothing of time.
std::vector<std::size_t> fallingSteps(const Track& track);

// The ball's steps are longer in the frames that took longer.
bool movesByClock(const Track& track);

// Nothing, if the log has no times.
std::optional<double> usualTickRate(const Track& track);

} // namespace ponglab
