#include "core/collision/rules/crowding.h"

#include "core/collision/rules/room.h"
#include "core/collision/rules/room_notes.h"
#include "core/geometry/projection.h"

namespace ponglab {
namespace {

constexpr double allowedDepth = insideDepth / 2;

bool sinksDeeperThan(const World& world, const Body& body, double depth) {
    thread_local std::vector<Neighbor> neighbors;
    neighbors.clear();
    findNeighbors(world, body, -depth, neighbors);
    return !neighbors.empty();
}

bool anyOverlap(World& world, BallSet balls) {
    bool found = false;
    forEachBody(world, balls, [&](const Body& body) {
        found = found || sinksDeeperThan(world, body, allowedDepth);
    });
    return found;
}

void putAt(World& world, Body& body, Vec2 place) {
    if (place != body.flight->ball.position) {
        noteRoom(*body.flight, place);
        body.flight->moveTo(place, 0);
        placeInGrid(world, body);
    }
}

void moveOut(World& world, Body& body) {
    const Flight& flight = *body.flight;
    const Parameters& parameters = flight.parameters;
    std::vector<Shape> solids =
        standingObstacles(parameters.obstacles,
                          flight.hits == nullptr ? std::span<const int>{} : flight.hits->before);
    const BallSet others =
        parameters.collision.betweenBalls ? world.flying ^ only(flight.index) : 0;
    forEachBody(world, others, [&](const Body& other) {
        solids.push_back(other.flight->body.outlineAt(other.flight->ball.position));
    });
    const Vec2 from = flight.ball.position;
    putAt(world, body,
          nearestRoom(parameters.court, flight.paddles, from, flight.body, solids).value_or(from));
}

// Later balls give way to earlier ones.
void moveOutThoseDeeperThan(World& world, double shareOfRadius) {
    for (int ball = maxBalls - 1; ball >= 0; --ball) {
        if (Body& body = world.bodies[ball];
            holds(world.flying, ball) &&
            sinksDeeperThan(world, body, allowedDepth + shareOfRadius * body.flight->radius)) {
            moveOut(world, body);
        }
    }
}

bool spreadApart(World& world) {
    std::vector<Limit> limits;
    std::vector<Neighbor> neighbors;
    forEachBody(world, world.flying, [&](const Body& body) {
        neighbors.clear();
        findNeighbors(world, body, searchMargin, neighbors);
        for (const auto& [collider, normal, gap] : neighbors) {
            if (collider.ball() < body.index()) {
                limits.push_back({body.index(), collider.ball(), normal, -gap});
            }
        }
    });
    std::vector<Vec2> shifts(maxBalls);
    const auto isFar = [](Vec2 shift) { return length(shift) > 100; };
    if (!keepLimits(shifts, std::vector<double>(maxBalls, 1), limits) ||
        std::ranges::any_of(shifts, isFar)) {
        return false;
    }
    forEachBody(world, world.flying, [&](Body& body) {
        putAt(world, body, body.flight->ball.position + shifts[body.index()]);
    });
    return true;
}

} // namespace

bool makeRoomForAll(World& world, BallSet suspects) {
    if (!anyOverlap(world, suspects)) {
        return false;
    }
    moveOutThoseDeeperThan(world, 0.25);
    for (int round = 0; round < 16 && anyOverlap(world, world.flying) && spreadApart(world);
         ++round) {
    }
    moveOutThoseDeeperThan(world, 0);
    return true;
}

} // namespace ponglab
