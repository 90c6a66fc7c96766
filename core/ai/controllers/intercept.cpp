// Where will the ball arrive? Work it out in one go.
//
// The ball reaches the paddle's contact line after t = distance / speed across. With no walls it
// would by then be at b + v t along the paddle. Fold that back into the court (geometry/fold.h).
// A reaction time and an error of aim make it beatable.
//
// A curve has no such short cut, so a ball that spins is followed tick by tick. An AI that does not
// read spin takes the path for straight, and does not look again until the next hit.
//
// Where it fails: it takes every wall for a perfect mirror, and sees no gravity and no obstacle.
#include "core/ai/controllers/intercept.h"

#include "core/ai/controllers/intercept_notes.h"
#include "core/ai/steering.h"
#include "core/geometry/fold.h"

namespace ponglab {
namespace {

Interception unfoldPath(const Sight& sight) {
    const Ball& ball = sight.ball;
    const Axis along = sight.along;
    const Box box = rallyBox(sight);
    const double line = contactLine(sight.scene, sight.paddle, sight.body().radius);
    const double time =
        std::max((line - ball.position[sight.across()]) / ball.velocity[sight.across()], 0.0);
    const double unfolded = ball.position[along] + ball.velocity[along] * time;
    const Folded folded = fold(unfolded, box.low()[along], box.high()[along]);
    noteUnfolding(sight, line, time, unfolded, box, folded);
    return {unit(sight.across()) * line + unit(along) * folded.coordinate, time, folded.bounces};
}

// Nothing if the ball is past the line already, or curves away from it.
std::optional<Interception> followCurve(const Sight& sight) {
    constexpr int mostTicks = 4000;
    const Axis across = sight.across();
    const double line = contactLine(sight.scene, sight.paddle, sight.body().radius);
    const Bend bend(sight.scene.parameters, sight.ball.spin, sight.tickLength);
    Box box = rallyBox(sight);
    box.half[across] += 1;
    Ghost copy{sight.ball.position, sight.ball.velocity};
    int bounces = 0;
    for (int ticks = 0; ticks < mostTicks; ++ticks) {
        const double toLine = (line - copy.position[across]) / copy.velocity[across];
        if (dot(copy.velocity, outward(sight.settings.side)) <= 0 || toLine <= 0) {
            break;
        }
        const Ghost flown = flownWithin(box, copy, std::min(toLine, sight.tickLength));
        bounces += flown.velocity == copy.velocity ? 0 : 1;
        if (toLine <= sight.tickLength) {
            const Interception arrival{flown.position, ticks * sight.tickLength + toLine, bounces};
            noteCurveFollowed(sight, arrival.position, arrival.time);
            return arrival;
        }
        copy = {flown.position, bend.appliedTo(flown.velocity)};
    }
    return std::nullopt;
}

} // namespace

Interception intercept(const Sight& sight) {
    std::optional<Interception> arrival = sight.seesCurve() ? followCurve(sight) : std::nullopt;
    if (!arrival) {
        arrival = unfoldPath(sight);
    }
    noteBlindSpot(sight);
    if (!sight.ai.readsSpin) {
        Ghost& belief = sight.memory.ghost;
        if (belief.position[sight.across()] != arrival->position[sight.across()] ||
            sight.memory.lastEvent != LastEvent::None ||
            !curves(sight.scene.parameters, sight.ball)) {
            belief.position = arrival->position;
        }
        arrival->position = belief.position;
    }
    return *arrival;
}

bool stillReacting(const Sight& sight, double reactionTime) {
    const double watched = sight.memory.watched;
    const bool reacting = watched < reactionTime;
    sight.memory.watched += sight.tickLength;
    if (reacting) {
        noteStillReacting(sight, watched, reactionTime);
    }
    return reacting;
}

Decision recenter(const Sight& sight, double speed) {
    sight.memory.watched = 0;
    return glideToTarget(sight, sight.scene.parameters.court.size[sight.along] / 2, speed,
                         Doing::Centering);
}

Decision decideIntercept(const Sight& sight) {
    if (!sight.ballApproaches()) {
        return recenter(sight, sight.speed);
    }
    if (sight.memory.watched == 0 || sight.memory.lastEvent != LastEvent::None) {
        sight.memory.offset = sight.random(-1, 1);
        sight.memory.ghost = {}; // it has no belief about this shot yet
    }
    if (stillReacting(sight, sight.ai.reactionTime)) {
        return {.doing = Doing::Reacting};
    }
    const Vec2 arrival = intercept(sight).position;
    const double offset = sight.memory.offset * sight.ai.aimError;
    noteBelief(sight, arrival, offset, "It aims at the arrival, give or take its error of aim.");
    return glideToTarget(sight, arrival[sight.along] + offset, sight.speed);
}

} // namespace ponglab
