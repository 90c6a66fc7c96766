// Changes to a game's own code that may cure it. None is proven yet. Each gives no splices if the
// code has no place or no words for it.
#pragma once

#include "core/mending/sites.h"

namespace ponglab::probe {

using Splices = std::vector<syntax::Splice>;

enum class Retest : std::uint8_t {
    AddDirection,   // to the game's own test
    WholeBall,      // in its place, with the direction
    WholeBallNoSnap // and the statement that moves the ball is taken out
};

// For the bounces off these surfaces. Two of them may share one test.
Splices retested(const Exam& exam, const Sites& sites, const std::vector<ColliderId>& surfaces,
                 Retest how);

// So that no step is longer than `step`: after each speed-up, or else before the move.
Splices capped(const Exam& exam, const Sites& sites, double step, bool atSpeedUps);

// So that a Rect loses as much of a step one way as the other.
Splices rounded(const Sites& sites);

// So that no more than one brick turns the ball in a frame.
Splices withOneBrick(const Exam& exam, const BrickSite& site);

enum class SideRule : std::uint8_t {
    LeastOverlap, // which may take the gap at a seam for a side
    CenterIsPast, // which turns both x and y at a corner
};

// In place of the statements that turn the ball at a brick.
Splices withSideRule(const Exam& exam, const BrickSite& site, SideRule rule);

// In place of the test of a hit on a brick.
Splices withWholeBall(const Exam& exam, const BrickSite& site);

// As a student would write it: no more than two decimals.
std::string asCode(double number);

} // namespace ponglab::probe
