#include "core/collision/pinch.h"

#include "core/collision/catalog.h"

namespace ponglab {
namespace {

constexpr int maxPushes = 4;

void noteYield(const Flight& flight, const Flight& trial) {
    if (Step* step = flight.note(Stage::Decision, "Yield to the ball",
                                 flight.paddleSurface(trial.pinchedBy))) {
        const PaddleMove& paddle = flight.paddles[trial.pinchedBy];
        step->box(paddle.start)
            .velocity("w", paddle.velocity, paddle.start.center)
            .circle(trial.ball.position, flight.radius)
            .number("s", length(trial.ball.velocity))
            .say("Moving at {w} would pinch the ball and drive it to {s} px/s, so the paddle "
                 "stands still for this tick.");
    }
}

} // namespace

void watchForPinch(Flight& flight, const Contact& contact) {
    if (dot(contact.surfaceVelocity, contact.normal) <= 0) {
        return;
    }
    const Axis along = alongAxis(contact.surface.side);
    const Axis across = other(along);
    const Side wall = contact.surfaceVelocity[along] < 0 ? lowSide(along) : highSide(along);
    const double room =
        depthInside(flight.parameters.court.box(), wall, contact.center) - flight.radius;
    const double lane =
        2 * (flight.paddles[contact.surface.paddle].start.half[across] + flight.radius);
    const double sideways =
        std::min(std::abs(contact.incoming[across]), std::abs(contact.outgoing[across]));

    // lane / sideways ≥ 2 room / speed, multiplied out so that a zero does no harm.
    const bool trapped = lane * std::abs(contact.outgoing[along]) >= 2 * room * sideways;
    const bool tight = room < 2 * flight.radius && flight.parameters.court.isWall(wall);
    const bool tooFast = length(contact.outgoing) > flight.parameters.collision.pinchSpeed;
    if (++flight.pushes > maxPushes || (trapped && (tight || tooFast))) {
        flight.pinchedBy = contact.surface.paddle;
    }
}

bool yieldToBall(const Flight& flight, std::span<PaddleMove> paddles) {
    bool stopped = false;
    while (flight.method == MethodId::Swept) {
        Flight trial = flight;
        trial.trace = nullptr;
        methodFor(MethodId::Swept).fly(trial);
        if (trial.pinchedBy == nobody) {
            break;
        }
        noteYield(flight, trial);
        PaddleMove& paddle = paddles[trial.pinchedBy];
        paddle = {.start = paddle.start, .end = paddle.start.center, .yielded = true};
        stopped = true;
    }
    return stopped;
}

} // namespace ponglab
