// Measures a game's court, ball and paddles from where things went and turned. These are guesses,
// for a person to correct.
#pragma once

#include "core/log/track.h"

namespace ponglab {

// It keeps the anchors of `given`, and whatever is stated.
Conventions survey(const Track& track, const StatedConventions& statement, Conventions given);

} // namespace ponglab
