// Gravity slows a ball that goes one way, and speeds up a ball that goes the other. Friction slows
// both, and a speed-up hurries both.
#include "core/log/gravity.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/log/conventions.h"
#include "core/log/statistics.h"

#include <span>

namespace ponglab {
namespace {

constexpr std::size_t arcSteps = 12;
constexpr std::ptrdiff_t fewestArcs = 6;

// A stretch of rows in which the ball goes one way along an axis.
struct Arc {
    double heading = 0; // 1 or −1
    double acceleration = 0;
    double noise = 0;
    double told = 0; // by the printed velocity, which is more exact
};

std::optional<Arc> arcOf(std::span<const LogRow> rows, Axis axis, double slack) {
    const auto place = [&](std::size_t row) { return rows[row].position[axis]; };
    const double heading = std::copysign(1.0, place(1) - place(0));
    std::array<double, 2> seconds{};
    for (std::size_t row = 0; row < arcSteps; ++row) {
        if (rows[row].step == LogStep::Unknown || (place(row + 1) - place(row)) * heading <= 0) {
            return std::nullopt;
        }
        seconds[2 * row / arcSteps] += rows[row].duration;
    }
    const double half = (seconds[0] + seconds[1]) / 2;
    const double early = (place(arcSteps / 2) - place(0)) / seconds[0];
    const double late = (place(arcSteps) - place(arcSteps / 2)) / seconds[1];
    return Arc{heading, (late - early) / half, slack / (half * half),
               (rows[arcSteps - 1].velocity - rows[1].velocity)[axis] /
                   (2 * half - rows[0].duration - rows[arcSteps - 1].duration)};
}

std::vector<Arc> arcsOf(std::span<const LogRow> rows, Axis axis, double slack) {
    constexpr std::size_t enough = 2000; // from the start, since a ball may soon be at rest
    std::vector<Arc> arcs;
    for (std::size_t row = 0; row + arcSteps < rows.size() && arcs.size() < enough; ++row) {
        if (const std::optional<Arc> arc = arcOf(rows.subspan(row, arcSteps + 1), axis, slack)) {
            arcs.push_back(*arc);
        }
    }
    return arcs;
}

// The pull in one direction, or 0. A ball that is dropped and sticks never rises.
double pullOf(const std::vector<Arc>& arcs, double direction, bool hasVelocity, bool mayOnlyFall) {
    const auto rises = [&](const Arc& arc) { return arc.heading != direction; };
    const std::ptrdiff_t rising = std::ranges::count_if(arcs, rises);
    const bool goesByRises = rising >= fewestArcs;
    std::vector<double> pulls;
    std::ptrdiff_t asked = 0;
    for (const Arc& arc : arcs) {
        if (goesByRises ? rises(arc) : mayOnlyFall && asked < 2 * fewestArcs) {
            ++asked;
            if (arc.acceleration * direction > arc.noise) {
                pulls.push_back(arc.acceleration * direction);
            }
        }
    }
    if (std::ssize(pulls) < fewestArcs || 10 * std::ssize(pulls) < 7 * asked) {
        return 0;
    }
    const double rough = median(pulls);
    std::array<std::vector<double>, 2> agreeing; // rising, and falling
    for (const Arc& arc : arcs) {
        if (const double pull = arc.acceleration * direction;
            pull > rough / 3 && pull < 3 * rough) {
            agreeing[rises(arc) ? 0 : 1].push_back(hasVelocity ? arc.told * direction : pull);
        }
    }
    if (std::ssize(agreeing[1]) < std::max(fewestArcs, std::ssize(agreeing[0]) / 4)) {
        return 0;
    }
    // Drag adds to the one what it takes from the other.
    return (median(agreeing[agreeing[0].empty() ? 1 : 0]) + median(agreeing[1])) / 2;
}

Vec2 gravityIn(std::span<const LogRow> rows, const GameLog& log) {
    Vec2 gravity;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const std::vector<Arc> arcs = arcsOf(rows, axis, log.slack);
        const bool mayOnlyFall = axis == Axis::Y && log.sides.empty();
        gravity[axis] = pullOf(arcs, 1, log.hasVelocity, mayOnlyFall) -
                        pullOf(arcs, -1, log.hasVelocity, mayOnlyFall);
    }
    return gravity;
}

} // namespace

void learnGravity(GameLog& log) {
    Vec2 seen = gravityIn(log.rows, log);
    for (const LoggedBall& ball : log.others) {
        seen = seen == Vec2{} ? gravityIn(ball.rows, log) : seen;
    }
    log.gravity = seen;
    const std::optional<Vec2> stated = statedGravity(log.reading.statement);
    if (!stated) {
        return;
    }
    const Conventions& game = log.conventions;
    const Vec2 perSecond = game.flipped(*stated);
    const Vec2 perTick = perSecond * (game.tickRate * game.tickRate);
    if (seen == Vec2{} || *stated == Vec2{}) {
        // No ball is seen to fall at under 5 px/s².
        log.gravity =
            game.perTick || (!log.hasVelocity && length(*stated) < 5) ? perTick : perSecond;
    } else if (length(perSecond - seen) < 0.01 * length(seen)) {
        log.gravity = perSecond;
    } else if (std::min(std::abs(length(perSecond) - length(seen)),
                        std::abs(length(perTick) - length(seen))) > 0.25 * length(seen)) {
        log.warnings.push_back(phrase("The ball falls at {} px/s², and not as gravity states. It "
                                      "is judged by how it falls.",
                                      showNumber(length(seen), 3)));
    }
}

std::optional<Side> floorOf(const GameLog& log) {
    const Vec2 gravity = log.gravity;
    if (gravity == Vec2{}) {
        return std::nullopt;
    }
    const Axis axis = std::abs(gravity.x) > std::abs(gravity.y) ? Axis::X : Axis::Y;
    return gravity[axis] < 0 ? lowSide(axis) : highSide(axis);
}

} // namespace ponglab
