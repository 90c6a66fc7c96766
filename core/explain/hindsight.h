// Why was that point lost? The moment that decided it, and a sentence about it.
#pragma once

#include "core/timeline/history.h"

namespace ponglab {

struct Hindsight {
    Tick tick = 0;
    std::string sentence;
};

// The latest goal, at or before a tick, on a side that a player guards. Null if there has been
// none.
const Mark* lastLostPoint(const History& history, Tick now);

// For that goal.
std::optional<Hindsight> reviewLastPoint(const History& history, Tick now);

} // namespace ponglab
