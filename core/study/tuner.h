// Which value of a parameter gives a wanted return rate?
//
// The rate need not rise or fall steadily: a fake ball is best near the real one's speed, and worse
// on both sides. So sweep first. Wherever two neighbors lie on either side of the wanted rate,
// halve the gap between them, starting with the pair nearest the present value. Then check the
// answer on rallies that played no part in finding it.
#pragma once

#include "core/study/arena.h"

namespace ponglab {

// How far the check's interval may lie from the wanted rate.
inline constexpr double tuningSlack = 0.005;

struct Tuning {
    std::vector<ArenaPoint> points;  // of the sweep
    std::optional<ArenaPoint> found; // with the tally of the check
    std::string sentence;
};

Tuning tune(const Sweep& sweep, double wantedRate, const Executor& executor);

} // namespace ponglab
