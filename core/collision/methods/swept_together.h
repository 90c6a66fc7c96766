// `swept` for any scene. swept_together.cpp tells how it works.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// If a paddle would pinch a ball, it stops early, with Flight::pinchedBy set in one of them.
void flySweptTogether(std::span<Flight> flights);

} // namespace ponglab
