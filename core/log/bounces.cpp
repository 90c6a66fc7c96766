#include "core/log/bounces.h"

#include "core/log/track.h"
#include "core/model/scene.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr int fewestBounces = 3;

struct Turn {
    double gap = 0;
    double step = 0;
    bool level = true;      // the ball's center is within the paddle's length
    bool beyondEnd = false; // no part of the ball is
};

Turn turnAt(const GameLog& log, const Parameters& parameters, Surface surface, std::size_t index) {
    const LogRow& from = log.rows[index];
    const LogRow& to = log.rows[index + 1];
    const Axis across = acrossAxis(surface.side);
    const Axis along = other(across);
    const double radius = parameters.balls[0].radius;
    const auto gapAt = [&](const LogRow& row) {
        return surface.isPaddle()
                   ? dot(row.position - row.paddles[surface.paddle], inward(surface.side)) -
                         parameters.paddles[surface.paddle].halfThickness() - radius
                   : depthInside(parameters.court.box(), surface.side, row.position) - radius;
    };
    Turn turn{std::min(gapAt(from), gapAt(to)), std::abs(from.velocity[across]) * from.duration};
    if (surface.isPaddle()) {
        const double offset =
            std::min(std::abs((from.position - from.paddles[surface.paddle])[along]),
                     std::abs((to.position - to.paddles[surface.paddle])[along])) -
            parameters.paddles[surface.paddle].halfLength();
        turn.level = offset <= 0;
        turn.beyondEnd =
            offset > radius + std::abs(from.velocity[along]) * from.duration + log.slack;
    }
    return turn;
}

// Each turn away from a side, but for those of a ball that is stuck, or that a paddle has aimed.
std::vector<Turn> turnsAt(const GameLog& log, const Parameters& parameters, Surface surface) {
    constexpr std::size_t settlingTime = 5; // ticks
    const Axis across = acrossAxis(surface.side);
    std::vector<Turn> turns;
    std::size_t settled = 0;
    for (std::size_t index = 0; index + 1 < log.rows.size(); ++index) {
        const Vec2 in = log.rows[index].velocity;
        const Vec2 out = log.rows[index + 1].velocity;
        if (log.rows[index].step != LogStep::Flight || in[across] * out[across] >= 0) {
            continue;
        }
        const bool aimed = !surface.isPaddle() && in[other(across)] * out[other(across)] < 0;
        const bool served = index > 0 && log.rows[index - 1].position == log.rows[index].position;
        if (index >= settled && !aimed && !served && dot(in, outward(surface.side)) > 0) {
            turns.push_back(turnAt(log, parameters, surface, index));
        }
        settled = index + settlingTime;
    }
    return turns;
}

std::optional<BounceLine> lineOf(const std::vector<Turn>& turns, Surface surface, double slack) {
    std::vector<double> gaps;
    std::vector<double> steps;
    for (const Turn& turn : turns) {
        if (turn.level) {
            gaps.push_back(turn.gap);
            steps.push_back(turn.step);
        }
    }
    BounceLine line{surface, median(gaps), median(steps)};
    for (const Turn& turn : turns) {
        if (std::abs(turn.gap - line.gap) <= std::max(turn.step, line.step) + slack) {
            line.bounces += turn.level ? 1 : 0;
            line.tooFar += turn.level && std::abs(turn.gap) > turn.step + slack ? 1 : 0;
            line.beyondEnd += turn.beyondEnd ? 1 : 0;
        }
    }
    return line.bounces > 0 && line.bounces >= 0.7 * static_cast<double>(gaps.size())
               ? std::optional{line}
               : std::nullopt;
}

std::optional<std::string> warningAbout(const BounceLine& line) {
    const bool paddle = line.surface.isPaddle();
    const std::string surface =
        fmt::format("{} {}", nameOf(line.surface.side), paddle ? "paddle" : "wall");
    if (line.bounces >= 2 && 3 * line.tooFar >= line.bounces && line.tooFar >= 2) {
        return fmt::format(
            "The ball keeps turning about {:.0f} px {} the {} ({} times). A size or an anchor "
            "looks wrong: check ball_size, ball_anchor{}. If they are right, the game tests the "
            "wrong point of the ball.",
            std::abs(line.gap), line.gap > 0 ? "short of" : "deep in", surface, line.bounces,
            paddle ? ", paddle_size and paddle_anchor" : " and court");
    }
    if (line.beyondEnd >= fewestBounces && 10 * line.beyondEnd >= line.bounces) {
        return fmt::format(
            "The ball keeps turning beyond the end of the {} ({} times). A size or an "
            "anchor looks wrong: check paddle_size and paddle_anchor.",
            surface, line.beyondEnd);
    }
    return std::nullopt;
}

} // namespace

std::vector<BounceLine> bounceLines(const GameLog& log, const Parameters& parameters) {
    std::vector<BounceLine> lines;
    for (const Side side : allSides) {
        const Surface surface{side, paddleOn(parameters, side)};
        if (!surface.isPaddle() && !parameters.court.isWall(side)) {
            continue;
        }
        if (const auto line = lineOf(turnsAt(log, parameters, surface), surface, log.slack)) {
            lines.push_back(*line);
        }
    }
    return lines;
}

void doubtSizes(GameLog& log, const Parameters& parameters) {
    constexpr int allWalls = 0x0f;
    constexpr int allPaddles = 0xf0;
    for (const BounceLine& line : bounceLines(log, parameters)) {
        if (const std::optional<std::string> warning = warningAbout(line)) {
            log.warnings.push_back(*warning);
            log.doubted |= line.surface.isPaddle() ? allPaddles : allWalls;
        }
    }
}

} // namespace ponglab
