#include "core/referee/referee.h"

#include "core/referee/checks.h"
#include "core/referee/explanation.h"
#include "core/referee/reported.h"

#include <limits>
#include <ranges>

namespace ponglab {
namespace {

bool reachesGoalLine(const RefereeRules& rules, const ObservedTick& tick) {
    const Court& court = rules.parameters.court;
    return std::ranges::any_of(allSides, [&](Side side) {
        return !court.isWall(side) &&
               depthInside(court.box(), side, tick.from + tick.step()) < rules.body().radius;
    });
}

std::optional<Fault> checkCollider(const Evidence& evidence, const Encounter& encounter,
                                   const MethodReport* report) {
    const bool paddle = encounter.collider.isPaddle();
    std::optional<Fault> fault = checkRepeatedTurn(evidence, encounter);
    if (!fault && paddle && report != nullptr) {
        fault = checkReportedNormal(evidence, encounter, *report);
    }
    for (const auto check : {checkWayOfLeaving, checkPressing, checkDeparture, checkDepth}) {
        fault = fault ? fault : check(evidence, encounter);
    }
    for (const auto check : {checkOverlap, checkCrossing}) {
        fault = fault || !paddle ? fault : check(evidence, encounter);
    }
    return fault;
}

void findFaults(const Evidence& evidence, const MethodReport* report, std::vector<Fault>& faults) {
    const std::size_t first = faults.size();
    const auto add = [&](std::optional<Fault> fault) {
        if (fault) {
            if (report != nullptr) {
                sharpen(*fault, evidence, *report);
            }
            faults.push_back(std::move(*fault));
        }
    };
    add(checkTurnInTheOpen(evidence));
    for (const Encounter& encounter : std::views::reverse(evidence.encounters)) { // paddles first
        add(checkCollider(evidence, encounter, report));
        if (!encounter.collider.isPaddle()) {
            add(checkEscape(evidence, encounter));
        }
    }
    if (faults.size() == first) {
        add(checkPlace(evidence));
    }
    if (faults.size() == first) {
        add(checkStandingStill(evidence));
    }
    if (faults.size() == first && !reachesGoalLine(evidence.rules, evidence.tick)) {
        add(checkFlight(evidence));
    }
}

// A paddle that catches up with a ball may push it along, and need not turn it.
bool isPushedClear(const Evidence& evidence, const Encounter& paddle) {
    const ObservedTick& tick = evidence.tick;
    return paddle.metBefore && !evidence.isInside(paddle.endGap) &&
           dot(paddle.surfaceVelocity, paddle.entryNormal) > 0 &&
           dot(tick.moved() - tick.step(), paddle.entryNormal) > evidence.rules.slack;
}

// A ball is done with a paddle once it is clear of it, and no late bounce can come.
bool isStillWith(const Evidence& evidence, const Encounter& paddle) {
    const ObservedTick& tick = evidence.tick;
    const Side side = paddle.collider.side;
    const Box reach =
        grown(tick.paddles[paddle.collider.id.paddle()].start, evidence.rules.body().radius);
    const bool returningFromBehind = paddle.bouncedBefore &&
                                     dot(tick.endVelocity, inward(side)) > 0 &&
                                     depthInside(reach, opposite(side), tick.to) > 0;
    return paddle.turned || isPushedClear(evidence, paddle) || evidence.isInside(paddle.endGap) ||
           evidence.touchesInThisTick(paddle) || returningFromBehind;
}

// At the true touch if the ball has flown on from there, and otherwise where the tick left it.
Contact contactAt(const Evidence& evidence, const Encounter& encounter) {
    const ObservedTick& tick = evidence.tick;
    const Collider collider = encounter.collider;
    Contact contact{.ball = evidence.rules.ball,
                    .collider = collider.id,
                    .time = tick.duration,
                    .center = tick.to};
    if (const std::optional<Contact>& touch = encounter.touch;
        evidence.touchesInThisTick(encounter) &&
        length(touch->center + tick.endVelocity * (tick.duration - touch->time) - tick.to) < 0.01) {
        contact = *touch;
    } else {
        const Separation gap = gapTo(evidence.rules, tick, collider, tick.to, tick.duration);
        contact.normal = encounter.entryNormal != Vec2{} ? encounter.entryNormal : gap.normal;
        contact.point =
            collider.isPaddle()
                ? separation(tick.paddles[collider.id.paddle()].at(tick.duration), tick.to).point
                : gap.point - gap.normal * evidence.rules.body().radius;
    }
    contact.incoming = tick.startVelocity;
    contact.outgoing = tick.endVelocity;
    return contact;
}

RefereeMemory memoryAfter(const Evidence& evidence) {
    RefereeMemory next{.stood = standsStill(evidence.rules, evidence.tick)};
    if (const std::optional<Collider>& collider = evidence.turnedNear) {
        next.turnedAt = collider->id.bit();
        next.paddle = collider->id.paddle();
        next.bounced = collider->isPaddle();
    }
    double nearest = std::numeric_limits<double>::infinity();
    for (const Encounter& each : evidence.encounters) {
        next.turnedAt |= each.reversed ? each.collider.id.bit() : 0;
        next.sankInto |= isSinking(evidence, each) ? each.collider.id.bit() : 0;
        if (each.collider.isPaddle() && each.endGap < nearest && isStillWith(evidence, each)) {
            nearest = each.endGap;
            next.paddle = each.collider.id.paddle();
            next.entryNormal = each.entryNormal;
            next.bounced = each.bouncedBefore || each.turned || isPushedClear(evidence, each);
        }
    }
    return next;
}

} // namespace

bool isReset(const RefereeRules& rules, const ObservedTick& tick) {
    const double jump = length(tick.moved() - tick.step());
    const double width = 2 * rules.body().radius;
    const double step = length(tick.step());
    return jump > std::max(2 * width, 3 * step) && reachesGoalLine(rules, tick);
}

RefereeMemory judgeTick(const RefereeRules& rules, const RefereeMemory& memory,
                        const ObservedTick& tick, std::vector<Fault>* faults,
                        const MethodReport* report) {
    if (isReset(rules, tick)) {
        return {.stood = true};
    }
    thread_local std::vector<Encounter> buffer;
    const Evidence evidence = gatherEvidence(rules, memory, tick, buffer);
    if (faults != nullptr) {
        findFaults(evidence, report, *faults);
    }
    return memoryAfter(evidence);
}

std::vector<Contact> turnsIn(const RefereeRules& rules, const RefereeMemory& memory,
                             const ObservedTick& tick) {
    std::vector<Contact> turns;
    if (tick.endVelocity == tick.startVelocity || isReset(rules, tick)) {
        return turns;
    }
    std::vector<Encounter> encounters;
    const Evidence evidence = gatherEvidence(rules, memory, tick, encounters);
    for (const Encounter& each : encounters) {
        if (each.turned) {
            turns.push_back(contactAt(evidence, each));
        }
    }
    if (evidence.turnedNear && evidence.turnedNear->isPaddle()) {
        turns.push_back(contactAt(evidence, {.collider = *evidence.turnedNear}));
    }
    return turns;
}

bool wasOnlyLate(const Fault& fault, const RefereeMemory& next) {
    if (fault.awaitsNextTick && fault.collider && fault.collider->bit() == 0) {
        // Among bricks or balls, the late test may well find a neighbor first.
        return next.turnedOff != nobody || next.turnedAt != 0;
    }
    return fault.awaitsNextTick && ((next.turnedAt & fault.collider->bit()) != 0 ||
                                    (next.paddle == fault.collider->paddle() && next.bounced));
}

} // namespace ponglab
