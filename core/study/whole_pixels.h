// Code that keeps its ball on whole pixels fails `flight` for that. The other families give it
// shots that rounding leaves alone, so that they tell of its bounces and of nothing else.
#pragma once

#include "core/study/check_shot.h"

namespace ponglab {

// But for rounding noise.
bool isWhole(Vec2 value);

struct RoundingProbe {
    std::optional<Vec2> grid;       // if the method rounds: a place that it leaves as it is
    std::optional<CheckShot> crash; // a shot of the probe that its code failed at
};

// It fires a few short shots in the middle of the court.
RoundingProbe probeRounding(const Scene& ground);

// The nearest shot that starts on that grid and takes whole steps.
CheckShot onPixelGrid(CheckShot shot, Vec2 grid);

} // namespace ponglab
