// A whole game against its bricks and other obstacles.
#pragma once

#include "core/judge/bends.h"
#include "core/judge/layout.h"

namespace ponglab {

// Each log is one ball's, and `encounters` has what each did with the other balls. This gives the
// first log its obstacles, and adds to the encounters.
void judgeObstacles(std::span<GameLog* const> logs, const Layout& layout,
                    std::vector<Encounters>& encounters);

} // namespace ponglab
