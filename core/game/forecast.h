// Where is a ball going? The game's own method flies it ahead, with the paddles standing still,
// until it arrives at a paddle's contact line, touches a paddle, or leaves by a goal. For a log
// or a program, the exact method does.
#pragma once

#include "core/model/scene.h"
#include "core/model/trace.h"

namespace ponglab {

struct Forecast {
    Path path; // now, each bounce, the end, and on a curve each tick; times count from now
    std::optional<ColliderId> arrival; // a paddle or a goal; nothing if the forecast ran out first
    int bounces = 0;
};

// Empty for a ball that waits for its serve.
Forecast forecast(const Scene& scene, int ball);

// One for each ball. Where balls meet or share bricks, this is much faster than asking for each.
std::vector<Forecast> forecasts(const Scene& scene);

} // namespace ponglab
