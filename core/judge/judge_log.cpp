#include "core/judge/judge_log.h"

#include "core/judge/ball_incidents.h"
#include "core/judge/bounce_habits.h"
#include "core/judge/incidents.h"
#include "core/judge/obstacle_incidents.h"
#include "core/judge/play.h"
#include "core/judge/remarks.h"
#include "core/log/obstacle_lines.h"
#include "core/log/velocity.h"

#include <utility>

namespace ponglab {
namespace {

// The log as if another ball were its first. It takes that ball's rows.
GameLog logOfOther(const GameLog& log, LoggedBall& ball) {
    GameLog own{.reading = log.reading,
                .conventions = log.conventions,
                .sides = log.sides,
                .rows = std::move(ball.rows),
                .hasVelocity = log.hasVelocity,
                .slack = log.slack,
                .habits = log.habits,
                .gravity = log.gravity,
                .ballName = ball.name};
    own.conventions.ballSize = ball.size;
    markRows(own);
    return own;
}

// Each obstacle under both of its anchors, since the balls are judged before that is settled.
Obstacles roughObstacles(const Layout& layout, const Conventions& game) {
    std::vector<Obstacle> bodies;
    for (const Obstacle& printed : layout.bodies) {
        Obstacle& body = bodies.emplace_back(obstacleInLab(printed, game, Anchor::Corner));
        body.position = (body.position + game.inLab(printed.position)) / 2;
        body.size = body.size * 1.5;
    }
    return Obstacles(std::move(bodies));
}

void listBounces(std::span<const Turn> turns, Ruling& ruling) {
    for (const Turn& turn : turns) {
        if (turn.collider && (ruling.bounces.empty() ||
                              ruling.bounces.back() != SeenBounce{turn.tick, *turn.collider})) {
            ruling.bounces.push_back({turn.tick, *turn.collider});
        }
    }
}

Ruling judgeBall(GameLog& log, const Encounters& encounters, double velocityUnit) {
    const LogView view(log);
    std::vector<Turn> turns = findTurns(view, encounters.ticks);
    learnBounces(view, turns, log.habits);
    const std::vector<Drift> drifts = findDrifts(view, turns, velocityUnit);
    log.habits.rounding = roundingOf(view, drifts);

    Ruling& ruling = log.ruling;
    judgeTurns(view, turns, ruling);
    judgeFlights(view, turns, drifts, ruling);
    judgeFloor(view, turns, ruling, log.habits);
    judgePaddles(view, turns, ruling);
    listBounces(turns, ruling);
    const std::vector<Remark> remarks = remarksOn(view, turns);
    ruling.remarks.insert(ruling.remarks.begin(), remarks.begin(), remarks.end());
    ruling.add(encounters.ruling);
    return std::exchange(ruling, {});
}

} // namespace

void markRows(GameLog& log) {
    markPlay(log);
    if (!log.hasVelocity) {
        inferVelocities(log.rows, log.slack, log.gravity);
    }
}

void judgeLog(GameLog& log, std::span<const PrintedObstacle> printed, double velocityUnit) {
    std::vector<GameLog> others;
    others.reserve(log.others.size());
    std::vector<GameLog*> logs{&log};
    for (LoggedBall& ball : log.others) {
        logs.push_back(&others.emplace_back(logOfOther(log, ball)));
    }
    const Layout layout = layoutOf(printed, log);
    std::vector<Encounters> encounters =
        judgeMeetings(logs, roughObstacles(layout, log.conventions));
    if (!layout.bodies.empty()) {
        judgeObstacles(logs, layout, encounters);
    }
    Ruling whole{.doubt = layout.doubt};
    for (int ball = 0; ball < std::ssize(logs); ++ball) {
        Ruling own = judgeBall(*logs[ball], encounters[ball], velocityUnit);
        std::ranges::for_each(own.incidents, [&](Incident& each) { each.ball = ball; });
        std::ranges::for_each(own.bounces, [&](SeenBounce& each) { each.ball = ball; });
        whole.add(own);
    }
    for (std::size_t index = 0; index < others.size(); ++index) {
        log.others[index].rows = std::move(others[index].rows);
    }
    std::ranges::stable_sort(whole.incidents, {}, &Incident::first);
    std::ranges::stable_sort(whole.bounces, {}, &SeenBounce::tick);
    log.ruling = std::move(whole);
    if (std::string doubt = doubtAbout(LogView(log)); !doubt.empty()) {
        log.ruling.doubt = std::move(doubt);
    }
}

} // namespace ponglab
