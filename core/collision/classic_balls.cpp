#include "core/collision/classic_balls.h"

#include "core/collision/broad_phase.h"
#include "core/collision/classic_balls_notes.h"
#include "core/collision/impulse.h"

namespace ponglab {

Vec2 lineOfCenters(const Flight& first, const Flight& second) {
    const Vec2 offset = first.ball.position - second.ball.position;
    return length(offset) > 0 ? withLength(offset, 1) : Vec2{1, 0};
}

std::optional<BallOverlap> roundBallsOverlap(const Flight& first, const Flight& second) {
    const double distance = length(first.ball.position - second.ball.position);
    const double reach = first.radius + second.radius;
    noteCirclesOverlap(first, second, distance, reach);

    if (distance >= reach) {
        return std::nullopt;
    }
    return BallOverlap{lineOfCenters(first, second), reach - distance};
}

namespace {

bool pairPassesDirectionCheck(const Flight& first, const Flight& second, Vec2 normal) {
    if (!first.patches->directionCheck) {
        return true;
    }
    const bool closing = dot(first.ball.velocity - second.ball.velocity, normal) < 0;
    noteBallsClosing(first, second, normal, closing);
    return closing;
}

// The lighter ball gives way more, so that their center of mass stays where it is.
void snapApart(Flight& first, Flight& second, BallOverlap found) {
    const double mass = first.body.mass + second.body.mass;
    const Vec2 one = first.ball.position + found.normal * (found.depth * second.body.mass / mass);
    const Vec2 two = second.ball.position - found.normal * (found.depth * first.body.mass / mass);
    noteSnapApart(first, second, found, {one, two});

    first.moveTo(one, first.flown);
    second.moveTo(two, second.flown);
}

// True if it has moved them.
bool testPairOfBalls(Flight& first, Flight& second, BallTest test) {
    const std::optional<BallOverlap> found = test(first, second);
    if (!found) {
        return false;
    }
    if (pairPassesDirectionCheck(first, second, found->normal)) {
        const double share = first.radius / (first.radius + second.radius);
        bounceBalls(first, second, lerp(first.ball.position, second.ball.position, share),
                    found->normal);
    }
    if (first.patches->snap) {
        snapApart(first, second, *found);
    }
    return first.patches->snap;
}

void placeWhereItIs(BallGrid& grid, const Flight& flight) {
    grid.place(flight.index, cellsToSearch(flight, boxAround(flight.ball.position, flight.radius)));
}

// Pairs come in the order of the balls' numbers, whatever the size of the cells.
void testPairsOfBalls(std::span<Flight> flights, BallTest test) {
    thread_local BallGrid grid; // it keeps its memory
    grid.clear();
    std::array<Flight*, maxBalls> byIndex{};
    for (Flight& flight : flights) {
        byIndex[flight.index] = &flight;
        placeWhereItIs(grid, flight);
    }
    for (Flight& first : flights) {
        int tested = first.index;
        for (bool moved = true; moved;) {
            moved = false;
            grid.forEachNear(first, [&](int other) {
                if (!moved && other > tested) {
                    tested = other;
                    moved = testPairOfBalls(first, *byIndex[other], test);
                }
            });
            if (moved) {
                placeWhereItIs(grid, first);
                placeWhereItIs(grid, *byIndex[tested]);
            }
        }
    }
}

} // namespace

void flyInStepsTogether(std::span<Flight> flights, ClassicStep step, BallTest test) {
    for (int substep = 1; substep <= flights.front().patches->substeps; ++substep) {
        for (Flight& flight : flights) {
            step(flight, endOfSubstep(flight, substep));
        }
        testPairsOfBalls(flights, test);
    }
}

} // namespace ponglab
