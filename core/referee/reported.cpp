#include "core/referee/reported.h"

#include "core/referee/checks.h"
#include "core/referee/referee.h"

namespace ponglab {
namespace {

// Any surface will do, if none is given.
auto isBounceOff(int ball, std::optional<Surface> surface) {
    return [=](const Contact& contact) {
        return contact.ball == ball && contact.surface == surface.value_or(contact.surface);
    };
}

std::optional<Contact> firstBounce(const MethodReport& report, int ball,
                                   std::optional<Surface> surface) {
    const auto found = std::ranges::find_if(report.contacts, isBounceOff(ball, surface));
    return found == report.contacts.end() ? std::nullopt : std::optional{*found};
}

void sharpenTurnInTheOpen(Fault& fault, const Evidence& evidence, const MethodReport& report) {
    if (!fault.claimed) {
        fault.claimed = firstBounce(report, fault.ball, std::nullopt);
    }
    if (const std::optional<Contact>& claimed = fault.claimed) {
        fault.kind = FaultKind::Phantom;
        fault.symptom = Symptom::TurnedInTheOpen;
        fault.surface = claimed->surface;
        fault.distance =
            gapTo(evidence.rules, evidence.tick, claimed->surface, claimed->center, claimed->time)
                .distance;
    }
}

} // namespace

void sharpen(Fault& fault, const Evidence& evidence, const MethodReport& report) {
    fault.substeps = report.substeps;
    if (fault.surface) {
        fault.claimed = firstBounce(report, fault.ball, fault.surface);
    }
    switch (fault.symptom) {
    case Symptom::CrossedInOneTick:
    case Symptom::CameOutBehind:
        fault.distance /= report.substeps;
        fault.kind = kindOfPassage(evidence.rules.parameters, fault.surface->paddle,
                                   fault.distance + fault.pushed);
        break;
    case Symptom::EndsInside:
        // Two bounces in one tick cancel out, and look like none.
        if (std::ranges::count_if(report.contacts, isBounceOff(fault.ball, fault.surface)) > 1) {
            fault.kind = FaultKind::Stuck;
            fault.symptom = Symptom::BouncedToAndFro;
        }
        break;
    case Symptom::TurnedInTheOpen:
    case Symptom::OffCourse: sharpenTurnInTheOpen(fault, evidence, report); break;
    default: break;
    }
}

std::optional<Fault> checkReportedNormal(const Evidence& evidence, const Encounter& paddle,
                                         const MethodReport& report) {
    const std::optional<Contact> claimed = firstBounce(report, evidence.rules.ball, paddle.surface);
    if (!claimed || !paddle.inReach || paddle.bouncedBefore || paddle.entryNormal == Vec2{} ||
        degreesBetween(claimed->normal, paddle.entryNormal) <= normalTolerance) {
        return std::nullopt;
    }
    return faultOf(evidence, FaultKind::WrongNormal, Symptom::NormalIsOff, 0, &paddle);
}

} // namespace ponglab
