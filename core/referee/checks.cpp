#include "core/referee/checks.h"

#include "core/referee/visibility.h"

namespace ponglab {
namespace {

bool headsIntoSomething(const Evidence& evidence) {
    return std::ranges::any_of(evidence.encounters,
                               [](const Encounter& each) { return each.touch.has_value(); });
}

bool stoodTwice(const Evidence& evidence) {
    return evidence.memory.stood && standsStill(evidence.rules, evidence.tick);
}

// On its way out after a bounce: back into the court, or the way it came in.
bool isLeavingAfterBounce(const Evidence& evidence, const Encounter& paddle) {
    const ObservedTick& tick = evidence.tick;
    const Vec2 normal =
        paddle.entryNormal != Vec2{}
            ? paddle.entryNormal
            : gapTo(evidence.rules, tick, paddle.collider, tick.to, tick.duration).normal;
    // Unless it has only just turned, it must really be getting somewhere.
    const auto leavesAlong = [&](Vec2 direction, Vec2 frame) {
        const double speed = dot(evidence.velocityButForWalls - frame, direction);
        const double progress = dot(tick.moved() / tick.duration - frame, direction);
        return speed > 0 && (paddle.turned || progress > speed / 4 ||
                             evidence.velocityButForWalls != tick.endVelocity);
    };
    return (paddle.bouncedBefore || paddle.turned) &&
           (leavesAlong(inward(paddle.collider.side), {}) ||
            leavesAlong(normal, paddle.surfaceVelocity));
}

// How far the ball's center is in front of the paddle's middle line.
double inFrontOf(const Evidence& evidence, const Encounter& paddle, Vec2 center) {
    return dot(center - evidence.tick.paddles[paddle.collider.id.paddle()].start.center,
               inward(paddle.collider.side));
}

Fault passage(const Evidence& evidence, const Encounter& paddle, Symptom symptom) {
    const ObservedTick& tick = evidence.tick;
    const double pushed =
        evidence.courseIsCertain ? length(tick.to - evidence.course.at(tick.duration)) : 0;
    const double step = length(tick.step());
    Fault fault = faultOf(
        evidence,
        kindOfPassage(evidence.rules.parameters, paddle.collider.id.paddle(), step + pushed),
        symptom, step, &paddle);
    fault.pushed = pushed > widestRounding ? pushed : 0;
    fault.awaitsNextTick = !paddle.metBefore;
    return fault;
}

// It began the tick inside the paddle, and ends it clear on the far side.
std::optional<Fault> checkComingOut(const Evidence& evidence, const Encounter& paddle) {
    const ObservedTick& tick = evidence.tick;
    const Axis along = alongAxis(paddle.collider.side);
    const Box end = tick.paddles[paddle.collider.id.paddle()].at(tick.duration);
    const double way = dot(tick.startVelocity, inward(paddle.collider.side));
    if (!paddle.metBefore || inFrontOf(evidence, paddle, tick.to) * way <= 0 ||
        dot(paddle.entryNormal, inward(paddle.collider.side)) * way >= 0 ||
        !spans(end, along, tick.to[along])) {
        return std::nullopt;
    }
    const Fault fault = passage(evidence, paddle, Symptom::CameOutBehind);
    // A ball that slid through was called `missed` while it was inside.
    return fault.kind == FaultKind::Tunneled || paddle.turned ? std::optional{fault} : std::nullopt;
}

// Whether the ball's way goes this deep into the paddle, however a doubtful wall bounce is read.
bool goesDeep(const Evidence& evidence, const Encounter& paddle, double depth) {
    const ObservedTick& tick = evidence.tick;
    const int index = paddle.collider.id.paddle();
    const auto hits = [&](const Course& course) {
        const auto touch =
            touchOnCourse(evidence.rules, course, index, tick.paddles[index], -depth);
        return touch && touch->time <= tick.duration;
    };
    const bool onCourse =
        length(evidence.course.at(tick.duration) - tick.to) <= evidence.rules.slack;
    return hits(evidence.course) && (onCourse || hits(chordOf(tick))) &&
           (evidence.courseIsCertain || hits(straightCourse(tick)));
}

// It turns back from a wall or a face that it was about to meet, as a larger ball would.
bool turnsShortOf(const Evidence& evidence, Collider collider, double gap) {
    const ObservedTick& tick = evidence.tick;
    const Axis along = alongAxis(collider.side);
    const bool ahead = collider.isPaddle()
                           ? gapTo(evidence.rules, tick, collider, tick.to, tick.duration).normal ==
                                 inward(collider.side)
                           : collider.kind == ColliderKind::Wall && !tick.reversed(along);
    return ahead && gap > 0 && gap <= 4 * evidence.rules.body().radius &&
           dot(tick.startVelocity, outward(collider.side)) > 0 && tick.reversed(other(along));
}

} // namespace

Fault faultOf(const Evidence& evidence, FaultKind kind, Symptom symptom, double distance,
              const Encounter* encounter) {
    Fault fault{.kind = kind,
                .symptom = symptom,
                .ball = evidence.rules.ball,
                .position = evidence.tick.to,
                .distance = distance,
                .moved = evidence.tick.moved(),
                .step = evidence.tick.step(),
                .incoming = evidence.tick.startVelocity,
                .outgoing = evidence.tick.endVelocity};
    if (encounter != nullptr) {
        fault.collider = encounter->collider.id;
        fault.trueNormal = encounter->entryNormal;
        if (!encounter->metBefore && !evidence.isInside(encounter->startGap)) {
            fault.exact = encounter->touch;
        }
    }
    return fault;
}

FaultKind kindOfPassage(const Parameters& parameters, int paddle, double step) {
    return step > 2 * parameters.paddles[paddle].halfThickness() ? FaultKind::Tunneled
                                                                 : FaultKind::Missed;
}

bool standsStill(const RefereeRules& rules, const ObservedTick& tick) {
    return length(tick.moved()) <= 1e-9 && length(tick.step()) > 2 * rules.slack;
}

// A sound ball can meet one surface on two ticks in a row, by way of another. But it then starts
// the second tick clear of that surface, heading into something.
std::optional<Fault> checkRepeatedTurn(const Evidence& evidence, const Encounter& encounter) {
    const bool again =
        encounter.reversed && (evidence.memory.turnedAt & encounter.collider.id.bit()) != 0;
    if (!again || (!evidence.isInside(encounter.startGap) && headsIntoSomething(evidence) &&
                   !stoodTwice(evidence))) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::Stuck, Symptom::TurnedAgain, length(evidence.tick.moved()),
                   &encounter);
}

std::optional<Fault> checkWayOfLeaving(const Evidence& evidence, const Encounter& encounter) {
    const Vec2 velocity =
        encounter.collider.isPaddle() ? evidence.velocityButForWalls : evidence.tick.endVelocity;
    const Vec2 normal = encounter.entryNormal;
    if (!encounter.turned || !evidence.isInside(encounter.endGap) || dot(velocity, normal) >= 0 ||
        dot(velocity - encounter.surfaceVelocity, normal) >= 0) {
        return std::nullopt;
    }
    // A wall that turns a ball which was already leaving has the right normal, and no need.
    const bool wasLeaving = !encounter.collider.isPaddle() && !encounter.touch;
    if (wasLeaving) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::WrongNormal, Symptom::StillHeadsIn, -encounter.endGap,
                   &encounter);
}

// Code that stops the ball at a surface, and forgets to turn it.
std::optional<Fault> checkPressing(const Evidence& evidence, const Encounter& encounter) {
    const ObservedTick& tick = evidence.tick;
    const double slack = evidence.rules.slack;
    if (encounter.turned || std::abs(encounter.startGap) > slack ||
        std::abs(encounter.endGap) > slack || !encounter.touch) {
        return std::nullopt;
    }
    const Vec2 normal =
        gapTo(evidence.rules, tick, encounter.collider, tick.to, tick.duration).normal;
    const double into = -dot(tick.endVelocity, normal) * tick.duration;
    const double givesWay = std::max(-dot(encounter.surfaceVelocity, normal) * tick.duration, 0.0);
    if (into - givesWay <= 4 * slack || isCrowded(evidence, encounter.collider, normal)) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::Stuck, Symptom::PressesOn, into, &encounter);
}

std::optional<Fault> checkOverlap(const Evidence& evidence, const Encounter& paddle) {
    if (!evidence.isInside(paddle.endGap) || paddle.turned ||
        isLeavingAfterBounce(evidence, paddle)) {
        return std::nullopt;
    }
    Fault fault =
        faultOf(evidence, FaultKind::Missed, Symptom::EndsInside, -paddle.endGap, &paddle);
    fault.awaitsNextTick = !paddle.metBefore;
    return fault;
}

std::optional<Fault> checkCrossing(const Evidence& evidence, const Encounter& paddle) {
    const ObservedTick& tick = evidence.tick;
    if (evidence.isInside(paddle.endGap) || isLeavingAfterBounce(evidence, paddle)) {
        return std::nullopt;
    }
    if (evidence.isInside(paddle.startGap)) {
        return checkComingOut(evidence, paddle);
    }
    if (!evidence.touchesInThisTick(paddle)) {
        return std::nullopt;
    }
    // A bounce would have held the ball back, along the normal, from the end of its course.
    const Vec2 normal = paddle.touch->normal;
    const double slack = evidence.rules.slack;
    const double radius = evidence.rules.body().radius;
    const double heldBack = dot(tick.to - evidence.course.at(tick.duration), normal);
    const bool pushedOut =
        std::abs(paddle.endGap) <= slack && tick.endVelocity == tick.startVelocity;
    const bool flewOn = !pushedOut && isCrowded(evidence, paddle.collider, normal)
                            ? std::abs(heldBack) <= slack
                            : heldBack <= std::min(widestRounding, radius / 4);
    const Axis along = alongAxis(paddle.collider.side);
    const bool wallWasAMirror =
        std::abs(tick.endVelocity[along]) == std::abs(tick.startVelocity[along]);
    if (!flewOn || (!evidence.courseIsCertain && !wallWasAMirror)) {
        return std::nullopt;
    }
    // To shave a corner between two ticks is no crossing.
    const double before = inFrontOf(evidence, paddle, tick.from);
    const double after = inFrontOf(evidence, paddle, tick.to);
    const double clear =
        evidence.rules.parameters.paddles[paddle.collider.id.paddle()].halfThickness();
    const bool across = before * after < 0 && std::min(std::abs(before), std::abs(after)) > clear;
    const double depth = across ? 2 * (std::max(heldBack, 0.0) + slack) : radius / 2;
    if (!goesDeep(evidence, paddle, std::min(depth, radius / 2))) {
        return std::nullopt;
    }
    return passage(evidence, paddle, Symptom::CrossedInOneTick);
}

std::optional<Fault> checkEscape(const Evidence& evidence, const Encounter& wall) {
    const double beyond = -wall.endGap - 2 * evidence.rules.body().radius;
    if (beyond <= evidence.rules.slack) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::Escaped, Symptom::BeyondWall, beyond, &wall);
}

std::optional<Fault> checkTurnInTheOpen(const Evidence& evidence) {
    if (!evidence.turnedNear) {
        return std::nullopt;
    }
    const ObservedTick& tick = evidence.tick;
    const Collider collider = *evidence.turnedNear;
    const double gap =
        std::min(gapTo(evidence.rules, tick, collider, tick.from, 0).distance,
                 gapTo(evidence.rules, tick, collider, tick.to, tick.duration).distance);
    Fault fault =
        (evidence.memory.turnedAt & collider.id.bit()) != 0
            ? faultOf(evidence, FaultKind::Stuck, Symptom::TurnedAgain, length(tick.moved()))
            : faultOf(evidence, FaultKind::Phantom, Symptom::TurnedInTheOpen, gap);
    fault.collider = collider.id;
    if (fault.kind == FaultKind::Phantom && turnsShortOf(evidence, collider, gap)) {
        fault.kind = FaultKind::WrongReach;
    }
    return fault;
}

// A ball may lose a tick to each early bounce, or be back where it was by way of two bounces.
std::optional<Fault> checkStandingStill(const Evidence& evidence) {
    const bool startsInside = std::ranges::any_of(evidence.encounters, [&](const Encounter& each) {
        return evidence.isInside(each.startGap);
    });
    const bool turned = std::ranges::any_of(evidence.encounters, &Encounter::turned);
    const bool hemmedIn = evidence.encounters.size() > 1 && !startsInside;
    if (!stoodTwice(evidence) || (headsIntoSomething(evidence) && (turned || hemmedIn))) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::Stuck, Symptom::StandsStill, length(evidence.tick.step()));
}

// The velocity may change before the move or after it, so anything between the two steps is right.
std::optional<Fault> checkFlight(const Evidence& evidence) {
    const ObservedTick& tick = evidence.tick;
    const Box rightSteps = boxBetween(tick.step(), tick.endVelocity * tick.duration);
    const Vec2 drift = tick.moved() - closestPoint(rightSteps, tick.moved());
    if (std::max(std::abs(drift.x), std::abs(drift.y)) <= leastDrift ||
        std::ranges::any_of(evidence.encounters, &Encounter::inReach)) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::WrongFlight, Symptom::OffCourse,
                   length(tick.moved() - tick.step()));
}

} // namespace ponglab
