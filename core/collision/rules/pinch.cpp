#include "core/collision/rules/pinch.h"

#include "core/collision/methods/swept_together.h"
#include "core/collision/rules/pinch_notes.h"

namespace ponglab {
namespace {

constexpr int maxPushes = 4;

// Would this push drive a ball that cannot get away into too little room, or to too high a speed?
bool pushesTrappedBall(const Flight& flight, const Contact& contact) {
    const Axis along = alongAxis(flight.sideOf(contact));
    const Axis across = other(along);
    const Side wall = contact.surfaceVelocity[along] < 0 ? lowSide(along) : highSide(along);
    const double room =
        depthInside(flight.parameters.court.box(), wall, contact.center) - flight.radius;
    const double lane =
        2 * (flight.paddles[contact.collider.paddle()].start.half[across] + flight.radius);
    const double sideways =
        std::min(std::abs(contact.incoming[across]), std::abs(contact.outgoing[across]));

    // lane / sideways ≥ 2 room / speed, multiplied out so that a zero does no harm.
    const bool trapped = lane * std::abs(contact.outgoing[along]) >= 2 * room * sideways;
    const bool tight = room < 2 * flight.radius && flight.parameters.court.isWall(wall);
    const bool tooFast = length(contact.outgoing) > flight.parameters.collision.pinchSpeed;
    return trapped && (tight || tooFast);
}

void standStill(PaddleMove& paddle) {
    paddle = {.start = paddle.start,
              .end = paddle.start.center,
              .yielded = true,
              .pressed = paddle.pressed,
              .smashing = paddle.smashing};
}

} // namespace

bool isPinch(Flight& flight, const Contact& contact) {
    const bool isPush = dot(contact.surfaceVelocity, contact.normal) > 0;
    if (isPush && (++flight.pushes > maxPushes ||
                   (flight.paddlesCanYield && pushesTrappedBall(flight, contact)))) {
        flight.pinchedBy = contact.collider.paddle();
    }
    return flight.pinchedBy != nobody;
}

bool yieldToBall(const Flight& flight, std::span<PaddleMove> paddles) {
    bool stopped = false;
    while (flight.method->exact) {
        Ball copy = flight.ball;
        Flight trial = trialOf(flight, copy);
        trial.method->fly(trial);
        if (trial.pinchedBy == nobody) {
            break;
        }
        noteYield(flight, trial);

        standStill(paddles[trial.pinchedBy]);
        stopped = true;
    }
    return stopped;
}

void yieldToAll(std::span<const Flight> flights, std::span<PaddleMove> paddles) {
    thread_local std::vector<Ball> copies;
    thread_local std::vector<Flight> trials;
    thread_local ObstacleHits hits;
    copies.resize(flights.size());
    while (true) {
        hits = *flights.front().hits;
        trials.clear();
        for (std::size_t at = 0; at < flights.size(); ++at) {
            trials.push_back(trialOf(flights[at], copies[at] = flights[at].ball, &hits));
        }
        flySweptTogether(trials);
        const auto pinched = std::ranges::find_if(
            trials, [](const Flight& trial) { return trial.pinchedBy != nobody; });
        if (pinched == trials.end()) {
            return;
        }
        noteYield(flights[pinched - trials.begin()], *pinched);
        standStill(paddles[pinched->pinchedBy]);
    }
}

} // namespace ponglab
