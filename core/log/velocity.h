// The ball's velocity, for a log that has only its positions.
#pragma once

#include "core/log/game_log.h"

namespace ponglab {

// The rows' steps must have been told apart. `slack` is how far a position may be off, in px.
void inferVelocities(std::vector<LogRow>& rows, double slack, Vec2 gravity = {});

} // namespace ponglab
