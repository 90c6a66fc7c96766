#include "core/log/timing.h"

#include "core/log/statistics.h"

namespace ponglab {
namespace {

constexpr double shortestTick = 1e-6;
constexpr double longestTick = 60;

// Three ways in which a frame's length may bear on its step.
enum class Pace : std::uint8_t { Steady, PrintedBefore, PrintedAfter };

Vec2 movedFrom(const Track& track, std::size_t row) {
    return track.rows[row + 1].position - track.rows[row].position;
}

double durationOf(const Track& track, std::size_t row, Pace pace, double steady) {
    const std::size_t printedIn = pace == Pace::PrintedBefore ? row : row + 1;
    return pace == Pace::Steady ? steady
                                : track.rows[std::min(printedIn, track.rows.size() - 1)].duration;
}

// It changes a little in each step, and by the same, as under gravity.
bool changesSteadily(const Track& track, std::size_t row) {
    const Vec2 velocity = track.rows[row].velocity;
    const Vec2 before = velocity - track.rows[row - 1].velocity;
    const Vec2 after = track.rows[row + 1].velocity - velocity;
    return std::abs(after.y) < 0.2 * std::abs(velocity.y) && before.y * after.y > 0 &&
           std::abs(after.y) < 2 * std::abs(before.y) && std::abs(before.y) < 2 * std::abs(after.y);
}

// A sample of the steps in which the ball moved and nothing else happened to it.
std::vector<std::size_t> plainSteps(const Track& track) {
    std::vector<std::size_t> steps = fallingSteps(track);
    if (!steps.empty()) {
        return steps;
    }
    for (std::size_t row = 1; row + 1 < track.rows.size();
         row += strideThrough(track.rows.size())) {
        const LogRow& from = track.rows[row];
        if (from.step == LogStep::Flight && movedFrom(track, row) != Vec2{} &&
            (from.velocity == track.rows[row + 1].velocity || changesSteadily(track, row)) &&
            (!track.hasVelocity || from.velocity != Vec2{})) {
            steps.push_back(row);
        }
    }
    return steps;
}

struct PaceFit {
    Pace pace = Pace::Steady;
    double scale = 1;  // of v Δt
    double misfit = 0; // a bounce counts no more than 1 px
};

PaceFit fitPace(const Track& track, const std::vector<std::size_t>& steps, Pace pace,
                double steady) {
    const auto stepAt = [&](std::size_t row) {
        const Vec2 velocity =
            track.hasVelocity
                ? (track.rows[row].velocity + track.rows[row + 1].velocity) / 2
                : movedFrom(track, row - 1) /
                      std::max(durationOf(track, row - 1, pace, steady), shortestTick);
        return velocity * durationOf(track, row, pace, steady);
    };
    std::vector<double> ratios;
    std::size_t rounded = 0;
    for (const std::size_t row : steps) {
        ratios.push_back(length(movedFrom(track, row)) / std::max(length(stepAt(row)), 1e-12));
        rounded +=
            contains(boxAround(stepAt(row), track.positionUnit), movedFrom(track, row)) ? 1 : 0;
    }
    const double ratio = median(ratios);
    // A falling ball may move by its old velocity or by its new one.
    const auto isAsPrinted = [&](std::size_t row) {
        const Vec2 change = track.rows[row + 1].velocity - track.rows[row].velocity;
        return length(movedFrom(track, row) - stepAt(row)) <
               0.6 * length(change) * durationOf(track, row, pace, steady);
    };
    rounded = std::max<std::size_t>(rounded, std::ranges::count_if(steps, isAsPrinted));
    const bool asPrinted =
        !track.hasVelocity || 5 * rounded >= 4 * steps.size() || std::abs(ratio - 1) < 0.03;
    PaceFit fit{pace, asPrinted ? 1 : ratio};
    for (const std::size_t row : steps) {
        fit.misfit += std::min(length(movedFrom(track, row) - stepAt(row) * fit.scale), 1.0);
    }
    return fit;
}

// A game may print its frame time before it moves the ball or after.
PaceFit fitClock(const Track& track, const std::vector<std::size_t>& steps) {
    return std::ranges::min({fitPace(track, steps, Pace::PrintedAfter, 0),
                             fitPace(track, steps, Pace::PrintedBefore, 0)},
                            {}, &PaceFit::misfit);
}

bool isClearlyBetter(const PaceFit& fit, const PaceFit& than, std::size_t steps) {
    return 2 * fit.misfit + 1e-3 * static_cast<double>(steps) < than.misfit;
}

// A printed time is rounded, and a time of day is not the very one that the game moved by. So
// where the ball's step tells a duration that the clock allows, that one counts.
void sharpenDurations(const Track& track, std::vector<double>& durations) {
    const std::vector<double> logged = durations;
    for (std::size_t row = 0; row + 1 < track.rows.size(); ++row) {
        const Vec2 velocity = track.rows[row].velocity;
        if (velocity == Vec2{} || velocity != track.rows[row + 1].velocity) {
            continue;
        }
        const double told = dot(movedFrom(track, row), velocity) / dot(velocity, velocity);
        const double longest =
            std::max({logged[row == 0 ? 0 : row - 1], logged[row], logged[row + 1]});
        const bool allowed = track.clock == LogClock::TimeOfDay
                                 ? told <= 2 * longest + track.clockUnit
                                 : std::abs(told - logged[row]) <= track.clockUnit;
        durations[row] = allowed && told > shortestTick ? told : logged[row];
    }
}

bool movesByVelocity(const Track& track, const std::vector<std::size_t>& steps,
                     const std::vector<double>& durations, double velocityError) {
    const std::size_t agreed = std::ranges::count_if(steps, [&](std::size_t row) {
        const Vec2 step = track.rows[row].velocity * durations[row];
        const double noise = 1.01 * track.positionUnit + velocityError * durations[row] + 1e-6;
        return contains({step, Vec2{std::abs(step.x), std::abs(step.y)} / 4 + Vec2{noise, noise}},
                        movedFrom(track, row));
    });
    return steps.size() < 10 || 5 * agreed >= 4 * steps.size();
}

} // namespace

std::vector<std::size_t> fallingSteps(const Track& track) {
    constexpr std::size_t fewest = 8;
    constexpr std::size_t most = 2000;
    std::vector<std::size_t> steps;
    for (std::size_t row = 1;
         track.sides.empty() && row + 1 < track.rows.size() && steps.size() < most; ++row) {
        if (track.rows[row].step == LogStep::Flight && movedFrom(track, row).y != 0 &&
            changesSteadily(track, row)) {
            steps.push_back(row);
        }
    }
    return steps.size() < fewest ? std::vector<std::size_t>{} : steps;
}

Habits timeRows(Track& track, const Conventions& conventions) {
    const double steady = 1 / conventions.tickRate;
    const double unit = conventions.perTick ? conventions.tickRate : 1;
    const std::vector<std::size_t> steps = plainSteps(track);
    Habits habits;
    PaceFit fit = fitPace(track, steps, Pace::Steady, steady * unit);
    if (track.clock != LogClock::None && conventions.perTick && track.hasVelocity) {
        habits.ignoresFrameTime = !movesByClock(track);
    } else if (track.clock != LogClock::None) {
        const PaceFit byClock = fitClock(track, steps);
        habits.ignoresFrameTime = isClearlyBetter(fit, byClock, steps.size());
        fit = fit.misfit < byClock.misfit && fit.scale == byClock.scale ? fit
              : habits.ignoresFrameTime                                 ? fit
                                                                        : byClock;
    }
    std::vector<double> durations(track.rows.size());
    for (std::size_t row = 0; row < track.rows.size(); ++row) {
        durations[row] = durationOf(track, row, fit.pace, steady);
        track.rows[row].velocity = track.rows[row].velocity * unit * fit.scale;
    }
    if (fit.pace != Pace::Steady) {
        sharpenDurations(track, durations);
    }
    track.velocityUnit *= unit * fit.scale;
    habits.velocityMisleads =
        track.hasVelocity && !movesByVelocity(track, steps, durations, track.velocityUnit / 2);
    habits.timeScale = habits.velocityMisleads ? 1 : fit.scale;
    track.hasVelocity = track.hasVelocity && !habits.velocityMisleads;
    for (std::size_t index = 0; index < track.rows.size(); ++index) {
        // A frame that took no time may still have turned the ball.
        track.rows[index].duration = std::clamp(durations[index], shortestTick, longestTick);
    }
    for (LoggedBall& ball : track.others) {
        for (std::size_t index = 0; index < ball.rows.size(); ++index) {
            ball.rows[index].velocity = ball.rows[index].velocity * unit * fit.scale;
            ball.rows[index].duration = track.rows[index].duration;
        }
    }
    return habits;
}

bool movesByClock(const Track& track) {
    const std::optional<double> rate = usualTickRate(track);
    const std::vector<std::size_t> steps = plainSteps(track);
    return rate && isClearlyBetter(fitClock(track, steps),
                                   std::ranges::min({fitPace(track, steps, Pace::Steady, 1 / *rate),
                                                     fitPace(track, steps, Pace::Steady, 1)},
                                                    {}, &PaceFit::misfit),
                                   steps.size());
}

std::optional<double> usualTickRate(const Track& track) {
    std::vector<double> durations;
    for (std::size_t row = 0; row < track.rows.size(); row += strideThrough(track.rows.size())) {
        durations.push_back(track.rows[row].duration);
    }
    return track.clock == LogClock::None
               ? std::nullopt
               : std::optional{std::clamp(std::round(1 / median(durations)), 1.0, 10'000.0)};
}

} // namespace ponglab
