// Does a game lose the fractions of its steps?
#pragma once

#include "core/judge/log_view.h"

namespace ponglab {

// A stretch of plain flight whose steps keep differing from v Δt. Rounding in the printing evens
// out along a flight, and rounding in the game adds up.
struct Drift {
    Tick first = 0;
    Vec2 step;  // v Δt, on average
    Vec2 moved; // likewise
};

// `velocityUnit` is what the last printed digit of a velocity is worth, in px/s.
std::vector<Drift> findDrifts(const LogView& view, double velocityUnit);

Rounding roundingOf(const LogView& view, std::span<const Drift> drifts);

} // namespace ponglab
