#include "core/log/timing.h"

namespace ponglab {
namespace {

using Durations = std::vector<double>;

constexpr double shortestTick = 1e-6;
constexpr double longestTick = 60;

Vec2 movedFrom(const Track& track, std::size_t row) {
    return track.rows[row + 1].position - track.rows[row].position;
}

// How badly some durations account for the ball's steps. A bounce counts no more than 1 px.
double misfit(const Track& track, const Durations& durations) {
    double sum = 0;
    for (std::size_t row = 1; row + 1 < track.rows.size(); ++row) {
        const Vec2 velocity = track.hasVelocity ? track.rows[row].velocity
                                                : movedFrom(track, row - 1) /
                                                      std::max(durations[row - 1], shortestTick);
        sum += std::min(length(movedFrom(track, row) - velocity * durations[row]), 1.0);
    }
    return sum;
}

// A game may print its frame time before it moves the ball or after, or may not move by it at all.
std::optional<Durations> loggedDurations(const Track& track, const Durations& steady) {
    Durations ahead;
    std::ranges::transform(track.rows, std::back_inserter(ahead), &LogRow::duration);
    Durations behind(ahead.begin() + 1, ahead.end());
    behind.push_back(ahead.back());
    const double aheadMisfit = misfit(track, ahead);
    const double behindMisfit = misfit(track, behind);
    if (misfit(track, steady) < std::min(aheadMisfit, behindMisfit)) {
        return std::nullopt;
    }
    return aheadMisfit < behindMisfit ? ahead : behind;
}

// A printed time is rounded, and a time of day is not the very one that the game moved by. So
// where the ball's step tells a duration that the clock allows, that one counts.
Durations sharpened(const Track& track, const Durations& logged) {
    Durations durations = logged;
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
    return durations;
}

} // namespace

void timeRows(Track& track, const Conventions& conventions) {
    Durations durations(track.rows.size(), 1 / conventions.tickRate);
    if (track.clock != LogClock::None && !(conventions.perTick && track.hasVelocity)) {
        if (const std::optional<Durations> logged = loggedDurations(track, durations)) {
            durations = sharpened(track, *logged);
        }
    }
    for (std::size_t index = 0; index < track.rows.size(); ++index) {
        LogRow& row = track.rows[index];
        const bool possible = durations[index] >= shortestTick && durations[index] <= longestTick;
        row.duration = possible ? durations[index] : 1 / conventions.tickRate;
        row.step = possible ? row.step : LogStep::Unknown;
        row.velocity = row.velocity * (conventions.perTick ? conventions.tickRate : 1);
    }
}

} // namespace ponglab
