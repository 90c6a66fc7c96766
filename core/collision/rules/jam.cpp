#include "core/collision/rules/jam.h"

#include "core/collision/rules/jam_notes.h"

#include <utility>

namespace ponglab {
namespace {

constexpr int hopsInAJam = 64;

// How squarely a direction leaves all of the surfaces: 0 if it slides along one, and negative if it
// runs into one.
double openness(const Jam& jam, Vec2 direction) {
    double least = 1;
    for (const Vec2 normal : jam.normals) {
        least = normal == Vec2{} ? least : std::min(least, dot(normal, direction));
    }
    return least;
}

// A wedge opens halfway between two of its normals.
std::optional<Vec2> openingOfWedge(const Jam& jam) {
    std::optional<Vec2> widest;
    double best = 1e-6;
    for (const Vec2 one : jam.normals) {
        for (const Vec2 another : jam.normals) {
            const Vec2 between = withLength(one + another, 1);
            if (const double open = openness(jam, between); open > best) {
                best = open;
                widest = between;
            }
        }
    }
    return widest;
}

std::optional<Vec2> velocityAlongSlot(const Jam& jam, Vec2 velocity) {
    std::optional<Vec2> wayOut;
    for (const Vec2 n : jam.normals) {
        for (const Vec2 along : {Vec2{-n.y, n.x}, Vec2{n.y, -n.x}}) {
            if (along == Vec2{} || openness(jam, along) < -1e-6) {
                continue;
            }
            if (dot(velocity, along) > 1e-6 * length(velocity)) {
                return velocity - n * dot(velocity, n);
            }
            wayOut = along * length(velocity);
        }
    }
    return wayOut;
}

} // namespace

bool isJammed(Jam& jam, const Flight& flight, const Touch& touch) {
    if (length(flight.ball.velocity) * touch.time >= shortHop) {
        jam = {};
    }
    const int index = touch.collider.index;
    jam.normals[touch.collider.isObstacle() ? firstObstacleIndex + index % firstObstacleIndex
                                            : index] = touch.normal;
    return ++jam.shortHops > hopsInAJam;
}

bool freeFromJam(Jam& jam, Flight& flight) {
    const Jam held = std::exchange(jam, {});
    Vec2& velocity = flight.ball.velocity;

    if (const std::optional<Vec2> opening = openingOfWedge(held)) {
        const Vec2 outgoing = *opening * length(velocity);
        noteWedge(flight, *opening, outgoing);
        velocity = outgoing;
        return true;
    }
    if (const std::optional<Vec2> outgoing = velocityAlongSlot(held, velocity)) {
        noteSlot(flight, *outgoing);
        velocity = *outgoing;
        return true;
    }
    return false;
}

void waitForNextTick(Flight& flight) {
    noteWait(flight);
    flight.moveTo(flight.ball.position, flight.duration);
}

} // namespace ponglab
