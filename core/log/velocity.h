// The ball's velocity, for a log that has only its positions.
#pragma once

#include "core/model/game_log.h"

namespace ponglab {

// `slack` is how far a position may be off, in px.
void inferVelocities(std::vector<LogRow>& rows, double slack);

} // namespace ponglab
