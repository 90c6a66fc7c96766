// All shots at once: a square of them, with two of the shot's numbers as its axes.
#pragma once

#include "core/study/executor.h"
#include "core/study/shot.h"

namespace ponglab {

inline constexpr int fullMapSide = 256;

struct MapAxis {
    const ShotAxis* axis = nullptr;
    double from = 0;
    double to = 0;

    // At a share of the way along. A whole number has a band of its own.
    double valueAt(double share) const;
};

// The axis's usual span. That of the aim reaches a little past the target's ends.
MapAxis usualSpan(const ShotAxis& axis, const Shot& shot);

// Speed against phase shows how a paddle is tunneled. Other targets fail most at their corners,
// which speed against aim shows.
std::array<const ShotAxis*, 2> usualAxes(ShotTarget target);

struct MapPlan {
    Shot shot;
    MapAxis x;
    MapAxis y;
};

// The lowest speed at which a shot of some phase tunnels.
struct TunnelingLimit {
    int substeps = 1;
    double speed = 0;
};

struct FailureMap {
    MapPlan plan;
    int side = 0;
    std::vector<Verdict> cells; // by rows, from the start of y
    // In a full map of speed against phase: the method's own and, beside substeps, that with none.
    std::vector<TunnelingLimit> limits;

    Verdict at(int column, int row) const { return cells[row * side + column]; }
    // The shot in the middle of a cell.
    Shot shotAt(int column, int row) const;
    double shareOf(Verdict verdict) const;
    // The common ones, and any other that some shot has.
    std::vector<Verdict> listedVerdicts() const;
};

// Throws InputError if the axes are the same.
FailureMap drawMap(const MapPlan& plan, int side, const Executor& executor);

std::string toCsv(const FailureMap& map);

} // namespace ponglab
