// Bricks and other obstacles: as a game prints them, and as the Lab shows them.
#pragma once

#include "core/model/state.h"

namespace ponglab {

// A line such as `# brick = [10, 40, 60, 20]`, in the game's own numbers. A brick has 1 for `hits`.
struct PrintedObstacle {
    Obstacle body;
    bool isGone = false; // the line names one that was printed before, by its position
    int line = 0;
};

// From this row on, an obstacle has taken so many hits.
struct HitCount {
    Tick row = 0;
    int hits = 0;

    bool operator==(const HitCount&) const = default;
};

// In the Lab's coordinates. While it is not there, it has taken all the hits that it lasts.
struct LoggedObstacle {
    Obstacle body;
    std::vector<HitCount> counts; // by row

    int hitsAt(Tick row) const {
        const auto later = std::ranges::upper_bound(counts, row, {}, &HitCount::row);
        return later == counts.begin() ? 0 : (later - 1)->hits;
    }
};

} // namespace ponglab
