#include "core/judge/survey.h"

#include "core/log/conventions.h"
#include "core/log/statistics.h"
#include "core/log/timing.h"

namespace ponglab {
namespace {

// Sides are by the game's own numbers here: Top is the one with the least y.
struct Measures {
    Box ball;                                     // all of its places
    std::array<std::optional<double>, 4> turnsAt; // by indexOf(side): where it usually turns back
    std::vector<Box> paddles;
};

template <typename Read>
Box boundsOf(const Track& track, Read read) {
    Vec2 low = read(track.rows.front());
    Vec2 high = low;
    for (const LogRow& row : track.rows) {
        low = {std::min(low.x, read(row).x), std::min(low.y, read(row).y)};
        high = {std::max(high.x, read(row).x), std::max(high.y, read(row).y)};
    }
    return boxBetween(low, high);
}

// Most games notice a bounce late, so the shallowest of the usual turns is nearest to the truth.
std::optional<double> turningLine(const Track& track, Side side, Box bounds) {
    const Axis axis = acrossAxis(side);
    std::vector<double> depths;
    std::vector<double> steps;
    for (std::size_t row = 1; row + 1 < track.rows.size(); ++row) {
        const double in =
            dot(track.rows[row].position - track.rows[row - 1].position, outward(side));
        const double out =
            dot(track.rows[row + 1].position - track.rows[row].position, inward(side));
        const double depth = depthInside(bounds, side, track.rows[row].position);
        if (in > 0 && out > 0 && std::max(in, out) < bounds.half[axis] / 2 &&
            depth < bounds.half[axis] / 2) {
            depths.push_back(depth);
            steps.push_back(std::max(in, out));
        }
    }
    const double usual = median(depths);
    const double step = median(steps);
    std::erase_if(depths, [&](double depth) { return std::abs(depth - usual) >= step; });
    return depths.empty()
               ? std::nullopt
               : std::optional{bounds.edge(side) + inward(side)[axis] * std::ranges::max(depths)};
}

Measures measure(const Track& track) {
    Measures found{boundsOf(track, [](const LogRow& row) { return row.position; })};
    for (const Side side : allSides) {
        found.turnsAt[indexOf(side)] = turningLine(track, side, found.ball);
    }
    for (std::size_t paddle = 0; paddle < track.sides.size(); ++paddle) {
        found.paddles.push_back(
            boundsOf(track, [&](const LogRow& row) { return row.paddles[paddle]; }));
    }
    return found;
}

double roundedTo(double unit, double value) {
    return unit * std::round(value / unit) + 0.0;
}

double plausible(std::optional<double> size, double least, double most, double usual) {
    return size && *size >= least && *size <= most ? std::round(*size) : usual;
}

// How far in front of its position a paddle turns the ball's.
std::optional<double> turningDistance(const Track& track, const Measures& found, Side side) {
    const auto paddle = std::ranges::find(track.sides, side) - track.sides.begin();
    const std::optional<double> line = found.turnsAt[indexOf(side)];
    return paddle < std::ssize(track.sides) && line
               ? std::optional{std::abs(*line - found.paddles[paddle].center[acrossAxis(side)])}
               : std::nullopt;
}

void surveyTiming(const Track& track, Conventions& game) {
    std::vector<double> ratios;
    for (const std::size_t row : fallingSteps(track)) {
        const LogRow& from = track.rows[row];
        const LogRow& to = track.rows[row + 1];
        ratios.push_back(2 * length(to.position - from.position) /
                         length(from.velocity + to.velocity));
    }
    const bool falls = !ratios.empty();
    for (std::size_t row = 0; !falls && row + 1 < track.rows.size();
         row += strideThrough(track.rows.size())) {
        const double moved = length(track.rows[row + 1].position - track.rows[row].position);
        if (moved > 0 && track.rows[row].velocity != Vec2{}) {
            ratios.push_back(moved / length(track.rows[row].velocity));
        }
    }
    const double seconds = median(ratios);
    game.perTick = seconds > 0.3 && !movesByClock(track);
    const bool tellsRate = !game.perTick && seconds > 1e-3;
    game.tickRate = usualTickRate(track).value_or(tellsRate ? std::round(1 / seconds) : 60);
}

double ballSizeOf(const Track& track, const Measures& found, const Conventions& game, Axis along) {
    const std::optional<double> lowWall = found.turnsAt[indexOf(lowSide(along))];
    if (game.ballAnchor == Anchor::Center) {
        return plausible(lowWall ? std::optional{2 * std::round(*lowWall)} : lowWall, 4, 60, 20);
    }
    return plausible(turningDistance(track, found, highSide(other(along))), 4, 60, 10);
}

Vec2 paddleSizeOf(const Track& track, const Measures& found, const Conventions& game, Axis along) {
    const Axis across = other(along);
    const bool corner = game.paddleAnchor == Anchor::Corner;
    std::optional<double> thickness = turningDistance(track, found, lowSide(across));
    if (thickness) {
        *thickness -= game.ballAnchor == Anchor::Center ? game.ballSize / 2 : 0;
        *thickness *= corner ? 1 : 2;
    }
    // Only a paddle that has been stopped at the court's edge tells its length.
    double spare = game.high[along] - game.low[along];
    for (const Box paddle : found.paddles) {
        spare = std::min(spare, corner ? game.high[along] - paddle.high()[along]
                                       : 2 * std::min(paddle.low()[along] - game.low[along],
                                                      game.high[along] - paddle.high()[along]));
    }
    return unit(across) * plausible(thickness, 2, 60, 10) +
           unit(along) * plausible(spare, 30, 200, 100);
}

// The edge of the court on a side, if it is a wall there or else as far as the ball went.
double edgeOf(const Measures& found, const Conventions& game, Side side, bool wall) {
    const double ahead = game.ballAnchor == Anchor::Center ? game.ballSize / 2
                         : isLowSide(side)                 ? 0
                                                           : game.ballSize;
    const std::optional<double> line = found.turnsAt[indexOf(side)];
    return wall && line ? roundedTo(10, *line + outward(side)[acrossAxis(side)] * ahead)
                        : roundedTo(20, found.ball.edge(side));
}

void surveyCourt(const Track& track, const Measures& found, Conventions& game, Axis along) {
    const Axis across = other(along);
    const bool centered = found.ball.low().x < -found.ball.high().x / 3;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const double high = edgeOf(found, game, highSide(axis), axis == along);
        const double low = edgeOf(found, game, lowSide(axis), axis == along);
        game.high[axis] = std::clamp(centered ? std::max(high, -low) : high, 100.0, 50'000.0);
        game.low[axis] = centered ? -game.high[axis] : 0;
    }
    // Two paddles stand equally far from their ends.
    if (!centered && track.sides.size() == 2 && acrossAxis(track.sides[1]) == across) {
        const double width =
            found.paddles[0].center[across] + found.paddles[1].center[across] +
            (game.paddleAnchor == Anchor::Corner ? paddleSizeOf(track, found, game, along)[across]
                                                 : 0);
        game.high[across] = std::clamp(roundedTo(10, width), 100.0, 50'000.0);
    }
}

} // namespace

Conventions survey(const Track& track, const StatedConventions& statement, Conventions given) {
    const bool isAllStated = statement.contains("court") && statement.contains("ball_size") &&
                             statement.contains("paddle_size");
    const Measures found = isAllStated ? Measures{} : measure(track);
    const Axis along = track.sides.empty() ? Axis::Y : alongAxis(track.sides.front());
    // Each guess rests on those before it, so what is stated is put back after each.
    surveyTiming(track, given);
    if (isAllStated) {
        return conventionsFrom(statement, given);
    }
    given.ballSize = ballSizeOf(track, found, given, along);
    given = conventionsFrom(statement, given);
    if (!statement.contains("court")) {
        surveyCourt(track, found, given, along);
    }
    given = conventionsFrom(statement, given);
    given.paddleSize = paddleSizeOf(track, found, given, along);
    return conventionsFrom(statement, given);
}

} // namespace ponglab
