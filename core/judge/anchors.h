// How well does a reading of a game's anchors fit its log?
//
// It goes by what people build, and not by which reading has the fewest faults: a court is the same
// at both ends, paddles stay in it, a ball turns at its edge or its center, and returns come off
// the whole length of a paddle.
#pragma once

#include "core/judge/turns.h"

namespace ponglab {

// Less is better. A difference of 2 settles the matter.
double misfitOfAnchors(const LogView& view, std::span<const Turn> turns);

inline constexpr double clearMisfit = 2;

} // namespace ponglab
