#include "core/judge/rounding.h"

namespace ponglab {

std::vector<Drift> findDrifts(const LogView& view, double velocityUnit) {
    constexpr Tick shortestStretch = 8;
    std::vector<Drift> drifts;
    if (!view.log.hasVelocity || !view.log.habits.wholePixels) {
        return drifts;
    }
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
