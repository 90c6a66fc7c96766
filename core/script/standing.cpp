#include "core/script/standing.h"

#include "core/model/random.h"

#include <bit>

namespace ponglab::script {
namespace {

Ref<Standing> listStanding(const Obstacles& obstacles, std::span<const int> counts) {
    Standing standing;
    for (int index = 0; index < obstacles.count(); ++index) {
        if (!stands(obstacles, counts, index)) {
            continue;
        }
        const Obstacle& each = obstacles[index];
        const bool round = each.shape == ObstacleShape::Circle;
        standing.list.push_back({index, each.shape, each.position,
                                 round ? Vec2{2 * each.radius, 2 * each.radius} : each.size,
                                 round ? 0 : each.angle, round ? each.radius : 0,
                                 each.hits == 0 ? 0 : each.hits - hitsTaken(counts, index)});
        for (const double number : standing.list.back().numbers()) {
            standing.hash = scramble(standing.hash ^ std::bit_cast<std::uint64_t>(number));
        }
    }
    return standing.list.empty() ? nullptr : std::make_shared<const Standing>(std::move(standing));
}

} // namespace

Ref<Standing> standingAfter(const Obstacles& obstacles, std::span<const int> counts) {
    if (obstacles.empty()) {
        return nullptr;
    }
    // Copies of a list share its address, and the one that is kept here stops its reuse.
    thread_local Obstacles lastObstacles;
    thread_local HitCounts lastCounts;
    thread_local Ref<Standing> last;
    if (lastObstacles.all().data() != obstacles.all().data() ||
        !std::ranges::equal(lastCounts, counts)) {
        lastObstacles = obstacles;
        lastCounts.assign(counts.begin(), counts.end());
        last = listStanding(obstacles, counts);
    }
    return last;
}

Ref<Standing> standingIn(const Flight& flight) {
    const Obstacles& obstacles = flight.parameters.obstacles;
    if (flight.hits == nullptr) {
        return standingAfter(obstacles, {});
    }
    if (flight.hits->during.empty()) {
        return standingAfter(obstacles, flight.hits->before);
    }
    HitCounts counts(flight.hits->before.begin(), flight.hits->before.end());
    for (const ObstacleHits::Hit& hit : flight.hits->during) {
        setHitsTaken(counts, hit.obstacle, hitsTaken(counts, hit.obstacle) + 1);
    }
    return standingAfter(obstacles, counts);
}

void strikeAll(Flight& flight, const Ref<Standing>& standing, std::span<const int> places) {
    for (const int place : places) {
        flight.strike(listOf(standing)[place].index);
        flight.deflected = true;
    }
}

} // namespace ponglab::script
