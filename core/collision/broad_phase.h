// Which few things are worth an exact test?
//
// With 64 balls and 500 obstacles there are 34,016 pairs, and nearly all are far apart. So lay a
// grid over the court (geometry/grid.h), and put a box around the ball's path. Only what shares a
// cell with that box can be touched. The cells' size changes the work, and never the result.
//
// Where it fails: it must not miss a pair. It only gets slow: with cells so large that all things
// share one, or so small that each thing covers many.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// The cells of a box that a ball may sweep through.
inline Cells cellsToSearch(const Flight& flight, Box swept) {
    if (wantsSteps(flight.trace)) {
        flight.trace->balls[flight.index].searched.push_back(swept);
    }
    return cellsOf(swept, flight.parameters.obstacles.cellSize());
}

// Writes a pair into the trace. It may be there already.
inline void keepNearPair(const Flight& flight, ColliderId other) {
    if (wantsSteps(flight.trace)) {
        flight.trace->nearPairs.push_back(other.isBall() && other.ball() < flight.index
                                              ? NearPair{other.ball(), ballId(flight.index)}
                                              : NearPair{flight.index, other});
    }
}

// Visits the index of each obstacle in the cells that still stands when its turn comes.
template <typename Visit>
void forEachObstacleIn(const Flight& flight, Cells cells, Visit visit) {
    flight.parameters.obstacles.forEachIn(cells, [&](int obstacle) {
        if (flight.stands(obstacle)) {
            keepNearPair(flight, obstacleId(obstacle));
            visit(obstacle);
        }
    });
}

// The balls of one tick, each in the cells of its own box.
class BallGrid {
public:
    void clear() {
        grid_.clear();
        placed_ = 0;
    }

    void place(int ball, Cells cells) {
        remove(ball);
        grid_.add(ball, cells_[ball] = cells);
        placed_ |= only(ball);
    }

    void remove(int ball) {
        if (holds(placed_, ball)) {
            grid_.remove(ball, cells_[ball]);
            placed_ ^= only(ball);
        }
    }

    // Visits the index of each other ball that shares a cell with this one, which must be placed.
    template <typename Visit>
    void forEachNear(const Flight& flight, Visit visit) const {
        grid_.forEachIn(cells_[flight.index], [&](int ball) {
            if (ball != flight.index) {
                keepNearPair(flight, ballId(ball));
                visit(ball);
            }
        });
    }

private:
    Grid<maxBalls> grid_;
    std::array<Cells, maxBalls> cells_;
    BallSet placed_ = 0;
};

} // namespace ponglab
