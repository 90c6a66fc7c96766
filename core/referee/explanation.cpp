#include "core/referee/explanation.h"

#include "core/referee/checks.h"
#include "core/referee/visibility.h"

namespace ponglab {
namespace {

bool cameOntoFace(const Evidence& evidence, const Encounter& encounter) {
    const Collider collider = encounter.collider;
    const Axis along = alongAxis(collider.side);
    return !collider.isPaddle() ||
           (encounter.entryNormal == inward(collider.side) &&
            spans(evidence.tick.paddles[collider.id.paddle()].at(evidence.tick.duration), along,
                  evidence.tick.to[along]));
}

} // namespace

bool wallMayAim(const Parameters& parameters, Vec2 incoming, Side side) {
    const Axis along = alongAxis(side);
    const Vec2 ahead = incoming[along] < 0 ? -unit(along) : unit(along);
    return parameters.collision.response->actsAtWalls ||
           (parameters.speedUp.rule != SpeedUpRule::None && parameters.speedUp.perAxis) ||
           degreesBetween(incoming, ahead) > parameters.collision.steepestAngle;
}

std::optional<Fault> checkPlace(const Evidence& evidence) {
    const ObservedTick& tick = evidence.tick;
    const Parameters& parameters = evidence.rules.parameters;
    const Encounter* nearest = nullptr;
    const double in = length(tick.step());
    const double out = length(tick.endVelocity) * tick.duration;
    const double jump = visibleJump(parameters.court, evidence.rules.body().radius);
    // A snap may take back the step that led in.
    double allowed = std::max(in, out) + std::max(jump, std::min(in, out) + jump / 2);
    for (const Encounter& each : evidence.encounters) {
        if (!each.inReach) {
            continue;
        }
        nearest = nearest == nullptr || each.startGap < nearest->startGap ? &each : nearest;
        if (each.collider.isPaddle()) {
            const PaddleSettings& paddle = parameters.paddles[each.collider.id.paddle()];
            const Patches& patches = paddle.method ? paddle.patches : parameters.collision.patches;
            allowed += 2 * length(each.surfaceVelocity) * tick.duration +
                       std::abs(patches.nudge) * patches.substeps;
        }
    }
    // Between two walls that choose its speed, it may have flown faster than at either end.
    if (const CollisionRules& rules = parameters.collision; rules.response->actsAtWalls) {
        const double fastest = std::max(rules.randomSpeedLow, rules.randomSpeedHigh);
        allowed = std::max(allowed, 1.5 * fastest * tick.duration);
    }
    const double moved = length(tick.moved());
    if (nearest == nullptr || moved <= allowed) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::Jumped, Symptom::Leaped, moved, nearest);
}

std::optional<Fault> checkDeparture(const Evidence& evidence, const Encounter& encounter) {
    const Vec2 in = evidence.tick.startVelocity;
    const Vec2 out = evidence.tick.endVelocity;
    const Side side = encounter.collider.side;
    const double closing = dot(in, outward(side));
    if (!encounter.inReach || in == out || encounter.surfaceVelocity != Vec2{}) {
        return std::nullopt;
    }
    const auto wrongBounce = [&](Symptom symptom) {
        return faultOf(evidence, FaultKind::WrongBounce, symptom, 0, &encounter);
    };
    const bool alone = evidence.encounters.size() == 1;
    if (length(out) < stoppedSpeed && length(in) > 10 * stoppedSpeed) {
        return wrongBounce(Symptom::StoppedDead);
    }
    if (!alone || closing <= 0 || !cameOntoFace(evidence, encounter)) {
        return std::nullopt;
    }
    if (out[acrossAxis(side)] == 0) {
        return wrongBounce(Symptom::Slid);
    }
    if (!encounter.collider.isPaddle() && dot(out, inward(side)) > 0 &&
        degreesFromMirror(in, out, acrossAxis(side)) > visibleAngle &&
        !wallMayAim(evidence.rules.parameters, in, side)) {
        return wrongBounce(Symptom::LeftAskew);
    }
    return std::nullopt;
}

bool isSinking(const Evidence& evidence, const Encounter& encounter) {
    return !encounter.turned && !encounter.bouncedBefore && encounter.startGap < -widestRounding &&
           encounter.endGap < encounter.startGap && cameOntoFace(evidence, encounter);
}

std::optional<Fault> checkDepth(const Evidence& evidence, const Encounter& encounter) {
    if (!encounter.reversed || (evidence.memory.sankInto & encounter.collider.id.bit()) == 0 ||
        dot(evidence.tick.endVelocity, inward(encounter.collider.side)) <= 0) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::WrongReach, Symptom::TurnedTooDeep,
                   -std::min(encounter.startGap, encounter.endGap), &encounter);
}

} // namespace ponglab
