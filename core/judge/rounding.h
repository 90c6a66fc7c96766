// Does a game lose the fractions of its steps?
#pragma once

#include "core/judge/turns.h"

namespace ponglab {

// A stretch of plain flight whose steps keep differing from v Δt. Rounding in the printing evens
// out along a flight, and rounding in the game adds up.
struct Drift {
    Tick first = 0;
    Vec2 step;  // v Δt, on average
    Vec2 moved; // likewise
};

// `velocityUnit` is what the last printed digit of a velocity is worth, in px/s. A log with no
// velocity shows its drift at the walls, and the true step is then known only to half a pixel.
std::vector<Drift> findDrifts(const LogView& view, std::span<const Turn> turns,
                              double velocityUnit);

Rounding roundingOf(const LogView& view, std::span<const Drift> drifts);

} // namespace ponglab
