// The levels of Breakout.
#pragma once

#include "core/timeline/scenario.h"

namespace ponglab {

inline constexpr int breakoutLevelCount = 10;

// From 0. After the last they begin again, with a faster ball, so no score is the highest.
Scenario breakoutLevel(int level);

} // namespace ponglab
