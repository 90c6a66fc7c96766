// From a failing shot to a simpler one: fewer ticks, rounder numbers, a slower ball.
#pragma once

#include "core/study/families.h"
#include "core/study/shot_judge.h"

namespace ponglab {

struct FailedShot {
    CheckShot shot;
    ShotFailure failure;
};

// The simplest that can be reached from any of them. It is still of the family, and still fails in
// the same way. There must be at least one.
FailedShot simplestOf(std::span<const FailedShot> failed, const Family& family, const Venue& venue,
                      bool exact);

} // namespace ponglab
