// When is the ball in play? This tells each step apart as a flight, a rest, a wait for a serve, the
// serve's reset, or a jump that none of those explains.
#pragma once

#include "core/log/game_log.h"

namespace ponglab {

void markPlay(GameLog& log);

} // namespace ponglab
