// One tick of the game. Rewind, replay and every check are this function, called again.
#pragma once

#include "core/game/tick_context.h"

namespace ponglab {

// Takes the state after N ticks to the state after N + 1. Given an empty trace, it writes down its
// working and the referee's verdicts. Without one it allocates nothing.
//
// If one of the scene's own definitions fails, the clock goes on and nothing else changes.
// State::error then says why.
void tick(Scene& scene, Trace* trace = nullptr);

// The same, for a loop of many ticks in which the parameters do not change.
void tick(Scene& scene, TickContext& context, Trace* trace = nullptr);

} // namespace ponglab
