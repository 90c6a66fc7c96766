// Does a log's ball fall, and how fast?
#pragma once

#include "core/log/game_log.h"

namespace ponglab {

// Sets the gravity of a log whose rows are timed and in the Lab's coordinates. The rows count for
// more than a stated number, since games have many units for it.
void learnGravity(GameLog& log);

// The side that gravity pulls toward the most.
std::optional<Side> floorOf(const GameLog& log);

} // namespace ponglab
