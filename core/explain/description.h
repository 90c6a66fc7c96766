// A tick in words, for someone who cannot see the court.
#pragma once

#include "core/timeline/frame.h"

namespace ponglab {

// Where everything is and then, unless that is to be kept back, what happens in the tick.
std::string describe(const Frame& frame, bool withEvents);

} // namespace ponglab
