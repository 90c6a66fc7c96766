#include "core/judge/rounding.h"

namespace ponglab {
namespace {

// The step of each tick from first to last, if it is one and the same.
std::optional<Vec2> steadyStep(const LogView& view, Tick first, Tick last) {
    for (Tick tick = first; tick <= last; ++tick) {
        if (!view.isInPlay(tick) || view.moved(tick) != view.moved(first)) {
            return std::nullopt;
        }
    }
    return view.moved(first);
}

// A wall turns 2.5 into -2.5, and dropping the fractions makes those 2 and -3. So one wall seems to
// add a pixel to the step, and the other to take it away.
std::vector<Drift> driftsAtWalls(const LogView& view, std::span<const Turn> turns) {
    constexpr Tick stretch = 6;
    std::vector<Drift> drifts;
    std::array<bool, 4> seenAt{};
    for (const Turn& turn : turns) {
        if (turn.collider != sideId(turn.toward) || !view.isSideWall(turn.toward)) {
            continue;
        }
        const std::optional<Vec2> in = steadyStep(view, turn.tick - 1 - stretch, turn.tick - 2);
        const std::optional<Vec2> out = steadyStep(view, turn.tick + 2, turn.tick + 1 + stretch);
        const Axis across = turn.axis();
        if (!in || !out || (*in)[other(across)] != (*out)[other(across)]) {
            continue;
        }
        const Vec2 lead = (*in + *out).with(other(across), 0);
        if (view.log.conventions.flipped(lead)[across] == -1) {
            drifts.push_back({turn.tick + 2, *out - lead / 2, *out});
            seenAt[indexOf(turn.toward)] = true;
        } else if (lead != Vec2{}) {
            return {}; // the walls change its speed
        }
    }
    return std::ranges::count(seenAt, true) >= 2 ? drifts : std::vector<Drift>{};
}

std::vector<Drift> driftsInFlight(const LogView& view, double velocityUnit) {
    constexpr Tick shortestStretch = 8;
    std::vector<Drift> drifts;
    const auto isPlain = [&](Tick tick) {
        return (view.row(tick).step == LogStep::Flight || view.row(tick).step == LogStep::Rest) &&
               view.row(tick).velocity == view.row(tick + 1).velocity &&
               contains(boxAround(view.step(tick), 1), view.moved(tick));
    };
    for (Tick first = 0, end = 0; first < view.log.lastTick(); first = ++end) {
        double seconds = 0;
        for (; end < view.log.lastTick() && isPlain(end); ++end) {
            seconds += view.row(end).duration;
        }
        const auto ticks = static_cast<double>(end - first);
        const Vec2 told = view.row(first).velocity * seconds;
        const Vec2 moved = view.ball(end) - view.ball(first);
        if (end - first >= shortestStretch && moved != Vec2{} &&
            !contains(boxAround(told, 1.5 + velocityUnit / 2 * seconds), moved)) {
            drifts.push_back({first, told / ticks, moved / ticks});
        }
    }
    return drifts;
}

} // namespace

std::vector<Drift> findDrifts(const LogView& view, std::span<const Turn> turns,
                              double velocityUnit) {
    if (!view.log.habits.wholePixels || view.log.gravity != Vec2{}) {
        return {};
    }
    return view.log.hasVelocity ? driftsInFlight(view, velocityUnit) : driftsAtWalls(view, turns);
}

Rounding roundingOf(const LogView& view, std::span<const Drift> drifts) {
    const auto gains = std::ranges::count_if(drifts, [&](const Drift& drift) {
        const Vec2 error = view.log.conventions.flipped(drift.moved - drift.step);
        return std::max(error.x, error.y) > 0.13;
    });
    return drifts.empty()                    ? Rounding::None
           : 10 * gains > std::ssize(drifts) ? Rounding::Even
                                             : Rounding::Down;
}

} // namespace ponglab
