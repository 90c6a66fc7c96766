#include "core/judge/excerpt.h"

#include "core/judge/replay.h"

namespace ponglab {
namespace {

constexpr Tick rowsEachWay = 100;

LoggedObstacle obstacleBetween(const LoggedObstacle& whole, Tick first, Tick last) {
    LoggedObstacle part{whole.body};
    if (const int hits = whole.hitsAt(first); hits > 0) {
        part.counts.push_back({0, hits});
    }
    for (const auto& [row, hits] : whole.counts) {
        if (first < row && row <= last) {
            part.counts.push_back({row - first, hits});
        }
    }
    return part;
}

GameLog rowsOf(const GameLog& whole, Tick first, Tick last) {
    GameLog part{.name = whole.name,
                 .reading = whole.reading,
                 .conventions = whole.conventions,
                 .isExcerpt = true,
                 .sides = whole.sides,
                 .rows = {whole.rows.begin() + first, whole.rows.begin() + last + 1},
                 .hasVelocity = whole.hasVelocity,
                 .slack = whole.slack,
                 .habits = whole.habits,
                 .ruling = {.remarks = whole.ruling.remarks},
                 .gravity = whole.gravity,
                 .ballName = whole.ballName};
    for (const LoggedObstacle& obstacle : whole.obstacles) {
        part.obstacles.push_back(obstacleBetween(obstacle, first, last));
    }
    for (const LoggedBall& ball : whole.others) {
        part.others.push_back(
            {ball.name, ball.size, {ball.rows.begin() + first, ball.rows.begin() + last + 1}});
    }
    for (Incident incident : whole.ruling.incidents) {
        if (incident.last >= first && incident.first < last) {
            for (Tick* tick : {&incident.first, &incident.last, &incident.tick}) {
                *tick = std::clamp(*tick, first, last - 1) - first;
            }
            part.ruling.incidents.push_back(incident);
        }
    }
    for (const SeenBounce& bounce : whole.ruling.bounces) {
        if (first <= bounce.tick && bounce.tick < last) {
            part.ruling.bounces.push_back({bounce.tick - first, bounce.collider, bounce.ball});
        }
    }
    return part;
}

template <typename Timed>
std::vector<Timed> countedFrom(Tick first, Tick last, std::vector<Timed> entries) {
    std::erase_if(entries, [&](const Timed& entry) { return entry.tick > last; });
    for (Timed& entry : entries) {
        entry.tick = std::max<Tick>(entry.tick - first, 0);
    }
    return entries;
}

} // namespace

Scenario excerptOf(const History& history, Tick tick) {
    const Scenario& run = history.scenario();
    const GameLog& log = *logOf(run.start);
    // It starts on the log's path, where a row tells nearly all of the state.
    const Tick first = std::max<Tick>(std::min(tick, run.takeOverTick()) - rowsEachWay, 0);
    const Tick last = std::min(tick + rowsEachWay, log.lastTick());
    Scenario excerpt{.title = run.title,
                     .start = sceneOf(std::make_shared<GameLog>(rowsOf(log, first, last))),
                     .inputs = countedFrom(first, tick, run.inputs),
                     .edits = countedFrom(first, tick, run.edits),
                     .view = {.tick = tick - first}};
    const State before = first == 0 ? run.start.state : history.sceneAt(first).state;
    excerpt.start.state.score = before.score;
    excerpt.start.state.goals = before.goals;
    return excerpt;
}

} // namespace ponglab
