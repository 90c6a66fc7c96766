// The balls of a log against each other: meetings, balls that cling, and balls that pass through.
#pragma once

#include "core/judge/bends.h"

#include <span>

namespace ponglab {

// Each log is one ball's, and there is an answer for each. `obstacles` are wherever one may be.
std::vector<Encounters> judgeMeetings(std::span<GameLog* const> logs, const Obstacles& obstacles);

// Those in which another ball may have turned the first one, wherever their anchors are.
std::vector<Tick> ticksNearOthers(const LogView& view);

} // namespace ponglab
