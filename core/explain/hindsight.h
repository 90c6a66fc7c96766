// Why was that point lost? The moment that decided it, and a sentence about it.
#pragma once

#include "core/timeline/history.h"

namespace ponglab {

struct Hindsight {
    Tick tick = 0;
    std::string sentence;
};

// For the latest goal at or before a tick. Nothing if there has been none.
std::optional<Hindsight> reviewLastPoint(const History& history, Tick now);

} // namespace ponglab
