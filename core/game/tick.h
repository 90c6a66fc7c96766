// One tick of the game. Rewind, replay and every check are this function, called again.
#pragma once

#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

// Takes the state after N ticks to the state after N + 1. Given an empty trace, it writes down its
// working and calls the referee. Without one it allocates nothing.
void tick(Scene& scene, Trace* trace = nullptr);

} // namespace ponglab
