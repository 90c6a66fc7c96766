// Where will the ball arrive? Send a copy ahead and see.
//
// After its own hit or a serve, the AI runs a copy of the ball several steps a tick. The copy
// mirrors off the walls and takes the opponent's return for granted. Where it passes the paddle's
// line is the target. Once there, the paddle wobbles so as to look alive. After some of its hits it
// plans to miss, by one paddle length. Where paddles spin the ball, no return can be taken for
// granted, so the copy starts again at each.
//
// Where it fails: the copy runs on past the line at which the ball would touch, and knows nothing
// of corners, designed bounces or speed-ups. Even its "perfect" prediction is a little off.
#include "core/ai/controllers/future_ball_notes.h"
#include "core/ai/steering.h"

namespace ponglab {
namespace {

void launchCopy(const Sight& sight) {
    AiMemory& memory = sight.memory;
    memory.ghost = {sight.ball.position, sight.ball.velocity};
    memory.wobble = 0;
    memory.offset = 0;
    if (memory.lastEvent == LastEvent::OwnHit && sight.random(0, 1) < sight.ai.missChance) {
        memory.offset = sight.random(-1, 1) < 0 ? -1 : 1;
    }
}

// True once the copy has passed the paddle's line.
bool raceCopy(const Sight& sight) {
    Ghost& copy = sight.memory.ghost;
    const double line = paddleBox(sight.scene, sight.paddle).center[sight.across()];

    // The copy does not bounce off this paddle: move that side of its box out of reach.
    Box box = rallyBox(sight);
    const double reach =
        sight.scene.parameters.court.size[sight.across()] + maxBallSpeed * sight.tickLength;
    box.center += outward(sight.settings.side) * reach;
    box.half[sight.across()] += reach;

    for (int step = 0; step < sight.ai.futureSteps && !ghostHasArrived(sight, copy, line); ++step) {
        copy = bentBySpin(sight, flownWithin(box, copy, sight.tickLength), sight.tickLength);
    }
    return ghostHasArrived(sight, copy, line);
}

Decision goAndWobble(const Sight& sight, double target) {
    const auto reachable = [&](double place) {
        return withinCourt(sight.scene.parameters.court, sight.settings, place);
    };
    AiMemory& memory = sight.memory;
    if (memory.wobble == 0) {
        const double error = reachable(target) - sight.center;
        const bool settled = std::abs(error) <= sight.ai.settleDistance;
        noteAtTarget(sight, reachable(target), settled);
        memory.wobble = settled ? 1 : 0;
    }
    const auto swingEnd = [&] { return reachable(target + memory.wobble * sight.ai.wobble); };
    if (std::abs(swingEnd() - sight.center) < 1e-9) {
        memory.wobble = -memory.wobble;
    }
    Decision decision = glideToTarget(sight, swingEnd(), sight.speed,
                                      memory.wobble == 0 ? Doing::Chasing : Doing::Wobbling);
    decision.target = target;
    decision.deadzone = sight.ai.settleDistance;
    decision.wobble = sight.ai.wobble;
    return decision;
}

} // namespace

Decision decideFutureBall(const Sight& sight) {
    AiMemory& memory = sight.memory;
    if (sight.ball.waiting) {
        return {};
    }
    if (sight.startsAfresh() || memory.lastEvent == LastEvent::OwnHit) {
        launchCopy(sight);
    } else if (memory.lastEvent == LastEvent::OtherHit && hasSpin(sight.scene.parameters)) {
        memory.ghost = {sight.ball.position, sight.ball.velocity};
        memory.wobble = 0;
    }
    noteBlindSpot(sight);
    const Vec2 copyFrom = memory.ghost.position;
    Decision decision{.doing = Doing::Predicting};
    if (raceCopy(sight)) {
        const double offset = memory.offset * 2 * sight.settings.halfLength();
        noteBelief(sight, memory.ghost.position, offset,
                   offset == 0
                       ? "The copy passed the paddle's line here."
                       : "The copy passed the paddle's line here, but the AI plans to miss.");
        decision = goAndWobble(sight, memory.ghost.position[sight.along] + offset);
    } else {
        noteCopyUnderWay(sight, copyFrom);
    }
    decision.missingOnPurpose = memory.offset != 0;
    decision.ghostKind = GhostKind::Future;
    decision.ghostFrom = copyFrom;
    decision.ghostTo = memory.ghost.position;
    return decision;
}

} // namespace ponglab
