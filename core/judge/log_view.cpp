#include "core/judge/log_view.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/log/gravity.h"

namespace ponglab {
namespace {

double longerSide(const Court& court) {
    return std::max(court.size.x, court.size.y);
}

Parameters withObstacles(Parameters parameters, const Obstacles& obstacles) {
    parameters.obstacles = obstacles;
    return parameters;
}

} // namespace

Parameters parametersOf(const GameLog& log) {
    const Conventions& game = log.conventions;
    const auto border = [&](Side side) {
        return game.walls[indexOf(side)] ? Border::Wall : Border::Goal;
    };
    Parameters parameters{.tickRate = game.tickRate,
                          .court = {game.high - game.low, border(Side::Left), border(Side::Right),
                                    border(Side::Top), border(Side::Bottom)},
                          .balls = {{game.ballSize / 2, game.shape}}};
    for (const Side side : log.sides) {
        // Where there are paddles both ways, the size is that of the upright ones.
        const Vec2 size = game.paddleSize;
        parameters.paddles.push_back({side, acrossAxis(side) == acrossAxis(log.sides.front())
                                                ? size
                                                : Vec2{size.y, size.x}});
    }
    for (const LoggedBall& ball : log.others) {
        parameters.balls.push_back({ball.size / 2, game.shape});
    }
    std::vector<Obstacle> bodies;
    std::ranges::transform(log.obstacles, std::back_inserter(bodies), &LoggedObstacle::body);
    parameters.obstacles = Obstacles(std::move(bodies));
    parameters.gravity = log.gravity;
    parameters.collision.betweenBalls = log.habits.ballsMeet;
    parameters.collision.restitution = log.habits.restitution;
    return parameters;
}

LogView::LogView(const GameLog& source) : LogView(source, parametersOf(source)) {}

LogView::LogView(const GameLog& source, const Obstacles& obstacles)
    : LogView(source, withObstacles(parametersOf(source), obstacles)) {}

LogView::LogView(const GameLog& source, Parameters own)
    : log(source), parameters(std::move(own)), radius(parameters.balls[0].radius),
      pixel(longerSide(parameters.court) / 800),
      widestHabit(std::max(3 * radius, 0.06 * longerSide(parameters.court))) {}

PaddleGaps LogView::gaps(int index, Vec2 center, Tick tick) const {
    const PaddleSettings& settings = parameters.paddles[index];
    const Vec2 offset = center - row(tick).paddles[index];
    const double ahead = dot(offset, inward(settings.side));
    const double along = offset[alongAxis(settings.side)];
    return {ahead - settings.halfThickness() - radius, -ahead - settings.halfThickness() - radius,
            std::abs(along) - settings.halfLength() - radius, along};
}

PaddleGaps LogView::leastGaps(int index, Tick tick) const {
    PaddleGaps least = gaps(index, ball(tick), tick);
    const auto take = [&](Vec2 center, Tick when) {
        const PaddleGaps other = gaps(index, center, when);
        least = {std::min(least.face, other.face), std::min(least.back, other.back),
                 std::min(least.end, other.end),
                 other.end < least.end ? other.offset : least.offset};
    };
    const Tick next = row(tick).step == LogStep::Reset ? tick : tick + 1;
    for (const Vec2 center : {ball(tick), ball(next)}) {
        for (Tick when = isInPlay(tick - 1) ? tick - 1 : tick; when <= next; ++when) {
            take(center, when);
            for (const Vec2 shift : log.habits.rivalShifts) {
                take(center + shift, when);
            }
        }
    }
    return least;
}

bool LogView::hasFacingPaddles() const {
    return std::ranges::any_of(
        log.sides, [&](Side side) { return paddleOn(parameters, opposite(side)) != nobody; });
}

bool LogView::isSideWall(Side side) const {
    return parameters.court.isWall(side) &&
           (acrossAxis(side) != playAxis() || log.isBallsInABox()) &&
           paddleOn(parameters, side) == nobody;
}

std::optional<Side> LogView::goalNear(Tick tick) const {
    for (const Side side : allSides) {
        const int guard = paddleOn(parameters, side);
        const double lead = 2 * std::abs(step(tick)[acrossAxis(side)]) +
                            std::abs(moved(tick - 1)[acrossAxis(side)]) + widestHabit;
        if (guard != nobody
                ? gaps(guard, ball(tick), tick).face <= lead
                : !isSideWall(side) && floorOf(log) != opposite(side) &&
                      wallGap(side, ball(tick)) < parameters.court.size[acrossAxis(side)] / 4) {
            return side;
        }
    }
    return std::nullopt;
}

Tick LogView::endOfRun(Tick tick, LogStep sort) const {
    while (tick < log.lastTick() && row(tick).step == sort) {
        ++tick;
    }
    return tick;
}

std::string LogView::whereIs(Tick tick) const {
    return phrase("From row {} to {}, {} goes from {} to {}.", row(tick).number,
                  row(tick).number + 1,
                  log.ballName.empty() ? translated("the ball") : log.ballName,
                  showPair(log.conventions.ballInGame(ball(tick))),
                  showPair(log.conventions.ballInGame(ball(tick + 1))));
}

std::string LogView::name(ColliderId collider) const {
    return nameOf(collider, parameters);
}

Incident LogView::incident(FaultKind kind, std::optional<ColliderId> collider, Tick first,
                           Tick last, Tick tick, const std::string& what) const {
    return {kind, collider, first,
            last, tick,     std::make_shared<const std::string>(whereIs(tick) + " " + what)};
}

} // namespace ponglab
