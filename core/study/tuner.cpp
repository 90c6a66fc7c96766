#include "core/study/tuner.h"

#include "core/explain/words.h"
#include "core/parameters/edit.h"

namespace ponglab {
namespace {

constexpr int halvings = 8;
constexpr std::uint32_t firstFreshRally = 1U << 30U;

double rateOf(const ArenaPoint& point) {
    return point.tally.returnRate().rate;
}

double presentValue(const Sweep& sweep) {
    const auto [setting, axis] = findControl(sweep.scene, sweep.key);
    const Value value = setting.valueIn(sweep.scene);
    return axis ? std::get<Vec2>(value)[*axis] : std::get<double>(value);
}

double narrowDown(const Sweep& sweep, ArenaPoint a, ArenaPoint b, double wanted,
                  const Executor& executor) {
    for (int round = 0; round < halvings; ++round) {
        const double middle = sweep.tidy((a.value + b.value) / 2);
        if (middle == a.value || middle == b.value) {
            break;
        }
        const ArenaPoint point = measure(sweep, {middle}, 0, executor).front();
        ((rateOf(point) - wanted) * (rateOf(a) - wanted) > 0 ? a : b) = point;
    }
    return (std::abs(rateOf(a) - wanted) <= std::abs(rateOf(b) - wanted) ? a : b).value;
}

std::string whyNone(const Sweep& sweep, const std::vector<ArenaPoint>& points, double wanted,
                    bool crossed) {
    const auto [worst, best] = std::ranges::minmax(points, {}, rateOf);
    return phrase("No value of {} from {} to {} was found to give {:.4g}%. {}", sweep.key,
                  sweep.from, sweep.to, 100 * wanted,
                  crossed ? translated("The rate jumps past it, or did not hold on fresh seeds.")
                          : phrase("The rates run from {:.1f}% to {:.1f}%.", 100 * rateOf(worst),
                                   100 * rateOf(best)));
}

} // namespace

Tuning tune(const Sweep& sweep, double wantedRate, const Executor& executor) {
    const double present = presentValue(sweep);
    std::vector<double> values = sweep.values();
    if (values.front() < present && present < values.back() &&
        !std::ranges::binary_search(values, sweep.tidy(present))) {
        values.insert(std::ranges::upper_bound(values, present), sweep.tidy(present));
    }
    executor.announceTotal((static_cast<int>(values.size()) + halvings + 1) *
                           sweep.piecesPerPoint());
    Tuning tuning{measure(sweep, values, 0, executor)};
    const std::vector<ArenaPoint>& points = tuning.points;

    std::vector<int> gaps;
    for (int gap = 0; gap + 1 < std::ssize(points); ++gap) {
        if ((rateOf(points[gap]) - wantedRate) * (rateOf(points[gap + 1]) - wantedRate) <= 0) {
            gaps.push_back(gap);
        }
    }
    std::ranges::stable_sort(
        gaps, {}, [&](int gap) { return std::abs((values[gap] + values[gap + 1]) / 2 - present); });
    for (const int gap : gaps) {
        const double value = narrowDown(sweep, points[gap], points[gap + 1], wantedRate, executor);
        const ArenaPoint check = measure(sweep, {value}, firstFreshRally, executor).front();
        if (const auto [rate, low, high] = check.tally.returnRate();
            low - tuningSlack <= wantedRate && wantedRate <= high + tuningSlack) {
            tuning.found = check;
            tuning.sentence = phrase(
                "{} = {} returns {:.1f}% on {} fresh rallies (95% interval {:.1f} to {:.1f}).",
                sweep.key, value, 100 * rate, sweep.rallies, 100 * low, 100 * high);
            return tuning;
        }
    }
    tuning.sentence = whyNone(sweep, points, wantedRate, !gaps.empty());
    return tuning;
}

} // namespace ponglab
