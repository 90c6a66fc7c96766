#include "core/judge/excerpt.h"

#include "core/judge/replay.h"

namespace ponglab {
namespace {

constexpr Tick rowsEachWay = 100;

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
                 .ruling = {.remarks = whole.ruling.remarks}};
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
            part.ruling.bounces.push_back({bounce.tick - first, bounce.collider});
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
