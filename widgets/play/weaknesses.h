// How does it think? For each rival of the ladder, a shot that it loses and one that it returns.
#pragma once

#include "widgets/overlays/demonstrations.h"

namespace ponglab {

const Demonstration& weaknessOf(int rung);

} // namespace ponglab
