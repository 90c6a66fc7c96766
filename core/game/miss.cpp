#include "core/game/miss.h"

namespace ponglab {
namespace {

MissCause causeOf(const Decision& decision, double ball, double halfLength) {
    if (decision.doing == Doing::Steered) {
        return MissCause::Player;
    }
    if (decision.missingOnPurpose) {
        return MissCause::OnPurpose;
    }
    if (decision.target && std::abs(*decision.target - ball) > halfLength) {
        return MissCause::WrongBelief;
    }
    return decision.deadzone && decision.doing == Doing::Resting ? MissCause::Deadzone
                                                                 : MissCause::TooSlow;
}

} // namespace

std::optional<Waypoint> crossingToward(const Path& path, Side side, double line) {
    const Axis across = acrossAxis(side);
    const auto shortOfLine = [&](const Waypoint& point) {
        return (line - point.position[across]) * outward(side)[across];
    };
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double before = shortOfLine(path[i - 1]);
        const double after = shortOfLine(path[i]);
        if (before > 0 && after <= 0) {
            const double share = before / (before - after);
            return Waypoint{std::lerp(path[i - 1].time, path[i].time, share),
                            lerp(path[i - 1].position, path[i].position, share)};
        }
    }
    return std::nullopt;
}

void findMisses(const Flight& flown) {
    Trace& trace = *flown.trace;
    for (int paddle = 0; paddle < flown.parameters.paddleCount(); ++paddle) {
        const PaddleSettings& settings = flown.parameters.paddles[paddle];
        const Axis along = alongAxis(settings.side);
        const PaddleMove& move = flown.paddles[paddle];
        const auto passing = crossingToward(trace.balls[flown.index].path, settings.side,
                                            move.start.center[other(along)]);
        const bool sentBack =
            flown.ball.lastHitter == paddle && dot(flown.ball.velocity, inward(settings.side)) > 0;
        if (!passing || sentBack) {
            continue;
        }
        const double ball = passing->position[along];
        const double center = move.at(passing->time).center[along];
        if (std::abs(ball - center) <= settings.halfLength()) {
            continue; // the paddle was there: that is the method's fault
        }
        const Decision& decision = trace.decisions[paddle];
        const MissCause cause = settings.controller->script
                                    ? MissCause::Script
                                    : causeOf(decision, ball, settings.halfLength());
        trace.misses.push_back({flown.index, paddle, cause, passing->position,
                                decision.target.value_or(center), center});
    }
}

} // namespace ponglab
