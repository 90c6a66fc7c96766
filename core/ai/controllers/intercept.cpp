// Where will the ball arrive? Work it out in one go.
//
// The ball reaches the paddle's contact line after t = distance / speed across. With no walls it
// would by then be at b + v t along the paddle. Fold that back into the court (geometry/fold.h).
// A reaction time and an error of aim make it beatable.
//
// Where it fails: it takes every wall for a perfect mirror, and sees no gravity and no obstacle.
#include "core/ai/controllers/intercept.h"

#include "core/ai/controllers/intercept_notes.h"
#include "core/ai/steering.h"
#include "core/geometry/fold.h"

namespace ponglab {

Interception intercept(const Sight& sight) {
    const Ball& ball = sight.ball;
    const Axis along = sight.along;
    const Box box = rallyBox(sight);
    const double line = contactLine(sight.scene, sight.paddle, sight.body().radius);
    const double time =
        std::max((line - ball.position[sight.across()]) / ball.velocity[sight.across()], 0.0);
    const double unfolded = ball.position[along] + ball.velocity[along] * time;
    const Folded folded = fold(unfolded, box.low()[along], box.high()[along]);
    noteUnfolding(sight, line, time, unfolded, box, folded);
    noteBlindSpot(sight);
    return {unit(sight.across()) * line + unit(along) * folded.coordinate, time, folded.bounces};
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
