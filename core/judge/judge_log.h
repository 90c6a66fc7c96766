// Learns a game's habits and gives its ruling: each ball by itself, after what it had to do with
// the other balls and the obstacles is set aside.
#pragma once

#include "core/log/game_log.h"

#include <span>

namespace ponglab {

// Tells a log's steps apart, and works out its velocity if it has none. For the first ball only.
void markRows(GameLog& log);

// `velocityUnit` is what the last printed digit of a velocity is worth, in px/s.
void judgeLog(GameLog& log, std::span<const PrintedObstacle> printed, double velocityUnit);

} // namespace ponglab
