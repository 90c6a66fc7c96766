// What a log's lines say of its obstacles: which there are, and in which rows they come and go.
#pragma once

#include "core/log/game_log.h"

#include <span>

namespace ponglab {

struct LayoutChange {
    Tick row = 0;
    int obstacle = 0;
    bool stands = false;
};

struct Layout {
    std::vector<Obstacle> bodies;      // as printed, each once
    std::vector<LayoutChange> changes; // by row
    bool tellsGoing = false;           // so nothing goes unless the log says so
    std::string doubt;
};

// Bricks that are printed between rows take the place of those before them, and so do the others.
Layout layoutOf(std::span<const PrintedObstacle> printed, const GameLog& log);

} // namespace ponglab
