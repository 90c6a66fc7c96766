#include "core/collision/referee.h"

#include "core/collision/pinch.h"
#include "core/geometry/sweep.h"

namespace ponglab {
namespace {

ExactAnswer exactAnswer(const Ball& start, const Flight& flown) {
    std::vector paddles(flown.paddles.begin(), flown.paddles.end());
    Trace trace{.keepsSteps = false};
    trace.balls.resize(flown.index + 1);
    Flight exact{flown.parameters, paddles, flown.index, start, &trace};
    yieldToBall(exact, paddles);
    fly(exact);
    return {std::move(trace.balls[flown.index].path), std::move(trace.contacts),
            length(exact.ball.position - flown.ball.position)};
}

std::optional<Contact> firstContact(const std::vector<Contact>& contacts, int ball,
                                    Surface surface) {
    const auto found = std::ranges::find_if(contacts, [&](const Contact& contact) {
        return contact.ball == ball && contact.surface == surface;
    });
    return found == contacts.end() ? std::nullopt : std::optional{*found};
}

// The evidence about one ball and one surface.
struct Hearing {
    const Ball& start;
    const Flight& flown;
    Surface surface;
    std::optional<Contact> claimed;
    std::optional<Contact> exact;

    // From the ball's edge to the surface, at a time in the tick. Negative when they overlap.
    double clearance(Vec2 center, double time) const {
        const double distance =
            surface.isPaddle() ? separation(flown.paddles[surface.paddle].at(time), center).distance
                               : depthInside(flown.parameters.court.box(), surface.side, center);
        return distance - flown.radius;
    }
    double startClearance() const { return clearance(start.position, 0); }
    double endClearance() const { return clearance(flown.ball.position, flown.duration); }

    void report(FaultKind kind, double distance) const {
        flown.trace->faults.push_back(
            {kind, flown.index, surface, flown.ball.position, distance, claimed, exact});
    }
};

void judgeBounce(const Hearing& hearing) {
    const Contact& claimed = *hearing.claimed;
    const Flight& flown = hearing.flown;
    const bool repeated = (hearing.start.touched & hearing.surface.bit()) != 0;
    if (repeated || (hearing.start.stood && flown.ball.stood)) {
        hearing.report(FaultKind::Stuck, length(flown.ball.position - hearing.start.position));
        return;
    }
    if (hearing.exact) {
        if (degreesBetween(claimed.normal, hearing.exact->normal) > normalTolerance) {
            hearing.report(FaultKind::WrongNormal, 0);
        }
        return;
    }
    const Vec2 straightOn = hearing.start.position + hearing.start.velocity * flown.duration;
    const double gap =
        std::min({hearing.startClearance(), hearing.clearance(claimed.center, claimed.time),
                  hearing.clearance(straightOn, flown.duration)});
    if (gap > touchTolerance) {
        hearing.report(FaultKind::Phantom, gap);
    }
}

void judgeSilence(const Hearing& hearing) {
    const Flight& flown = hearing.flown;
    const Box paddle = flown.paddles[hearing.surface.paddle].at(flown.duration);
    const Vec2 face = inward(hearing.surface.side);
    const bool startedInside = hearing.startClearance() < -touchTolerance;
    const bool leaving =
        dot(flown.ball.velocity, face) > 0 ||
        dot(flown.ball.velocity, separation(paddle, flown.ball.position).normal) > 0;
    if (startedInside && leaving && hearing.start.lastHitter == hearing.surface.paddle) {
        return; // on its way out after a bounce that came late
    }
    if (hearing.endClearance() < -touchTolerance) {
        hearing.report(FaultKind::Missed, -hearing.endClearance());
        return;
    }
    const double inFront =
        -depthInside(paddle, opposite(hearing.surface.side), flown.ball.position);
    const bool stillComing =
        inFront >= flown.radius - touchTolerance && dot(flown.ball.velocity, face) < 0;
    const bool justTouching = hearing.exact && hearing.exact->time > flown.duration - 1e-12;
    const bool cameOutBehind = startedInside && inFront < 0 && dot(flown.ball.velocity, face) < 0;
    if ((hearing.exact && !stillComing && !justTouching) || cameOutBehind) {
        hearing.report(FaultKind::Tunneled, length(flown.ball.position - hearing.start.position));
    }
}

} // namespace

void referee(const Ball& start, const Flight& flown) {
    if (flown.method == MethodId::Swept) {
        return;
    }
    Trace& trace = *flown.trace;
    const ExactAnswer& answer = trace.balls[flown.index].exact.emplace(exactAnswer(start, flown));
    const auto hear = [&](Surface surface) {
        return Hearing{start, flown, surface, firstContact(trace.contacts, flown.index, surface),
                       firstContact(answer.contacts, flown.index, surface)};
    };
    for (int paddle = 0; paddle < flown.parameters.paddleCount(); ++paddle) {
        const Hearing hearing = hear(flown.paddleSurface(paddle));
        hearing.claimed ? judgeBounce(hearing) : judgeSilence(hearing);
    }
    for (const Side side : allSides) {
        if (!flown.parameters.court.isWall(side)) {
            continue;
        }
        const Hearing hearing = hear(Surface{side});
        if (hearing.claimed) {
            judgeBounce(hearing);
        }
        if (const double beyond = -hearing.endClearance() - 2 * flown.radius; beyond > 0) {
            hearing.report(FaultKind::Escaped, beyond);
        }
    }
}

} // namespace ponglab
