#include "core/referee/reported.h"

#include "core/referee/checks.h"
#include "core/referee/referee.h"

namespace ponglab {
namespace {

// Any surface will do, if none is given.
auto isBounceOff(int ball, std::optional<ColliderId> collider) {
    return [=](const Contact& contact) {
        return contact.ball == ball && contact.collider == collider.value_or(contact.collider);
    };
}

std::optional<Contact> firstBounce(const MethodReport& report, int ball,
                                   std::optional<ColliderId> collider) {
    const auto found = std::ranges::find_if(report.contacts, isBounceOff(ball, collider));
    return found == report.contacts.end() ? std::nullopt : std::optional{*found};
}

void sharpenTurnInTheOpen(Fault& fault, const Evidence& evidence, const MethodReport& report) {
    if (!fault.claimed) {
        fault.claimed = firstBounce(report, fault.ball, std::nullopt);
    }
    if (const std::optional<Contact>& claimed = fault.claimed;
        claimed && claimed->collider.bit() != 0) {
        fault.kind = FaultKind::Phantom;
        fault.symptom = Symptom::TurnedInTheOpen;
        fault.collider = claimed->collider;
        fault.distance = gapTo(evidence.rules, evidence.tick,
                               colliderAt(evidence.rules.parameters, claimed->collider),
                               claimed->center, claimed->time)
                             .distance;
    }
}

} // namespace

void sharpen(Fault& fault, const Evidence& evidence, const MethodReport& report) {
    fault.substeps = report.substeps;
    if (fault.collider) {
        fault.claimed = firstBounce(report, fault.ball, fault.collider);
    }
    switch (fault.symptom) {
    case Symptom::CrossedInOneTick:
    case Symptom::CameOutBehind:
        fault.distance /= report.substeps;
        fault.kind = kindOfPassage(evidence.rules.parameters, fault.collider->paddle(),
                                   fault.distance + fault.pushed);
        break;
    case Symptom::EndsInside:
        // Two bounces in one tick cancel out, and look like none.
        if (std::ranges::count_if(report.contacts, isBounceOff(fault.ball, fault.collider)) > 1) {
            fault.kind = FaultKind::Stuck;
            fault.symptom = Symptom::BouncedToAndFro;
        }
        break;
    case Symptom::StillHeadsIn:
        // In a corner, what turned it may have been the wall alone.
        if (fault.collider->isPaddle() && !fault.claimed) {
            fault.kind = FaultKind::Missed;
            fault.symptom = Symptom::EndsInside;
        }
        break;
    case Symptom::TurnedInTheOpen:
    case Symptom::OffCourse: sharpenTurnInTheOpen(fault, evidence, report); break;
    default: break;
    }
}

std::optional<Fault> checkReportedNormal(const Evidence& evidence, const Encounter& paddle,
                                         const MethodReport& report) {
    const std::optional<Contact> claimed =
        firstBounce(report, evidence.rules.ball, paddle.collider.id);
    if (!claimed || !paddle.inReach || paddle.bouncedBefore || paddle.entryNormal == Vec2{} ||
        degreesBetween(claimed->normal, paddle.entryNormal) <= normalTolerance) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::WrongNormal, Symptom::NormalIsOff, 0, &paddle);
}

} // namespace ponglab
