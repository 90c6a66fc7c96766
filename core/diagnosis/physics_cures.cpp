#include "core/diagnosis/physics_cures.h"

namespace ponglab {
namespace {

using Round = std::vector<Remedies>;

Round eachAlone(std::initializer_list<CureKind> kinds) {
    Round round;
    for (const CureKind kind : kinds) {
        round.push_back({Remedy{kind}});
    }
    return round;
}

Round eachWith(const Round& round, const Remedies& seconds) {
    Round pairs;
    for (const Remedies& first : round) {
        for (const Remedy second : seconds) {
            pairs.emplace_back(first).push_back(second);
        }
    }
    return pairs;
}

bool wentIn(const Fault& fault) {
    return fault.kind == FaultKind::Missed || fault.kind == FaultKind::Tunneled;
}

std::vector<Round> roundsAtAFloor(const CureSite& site) {
    using enum CureKind;
    const Remedies average{Remedy{AverageVelocity}};
    const Round pairs = eachWith(eachAlone({Snap, DirectionCheck}), average);
    // Only the snap brings a dull ball to rest. Without it, it hops too low to be a fault.
    if (site.restitution < 1) {
        return {{pairs[0], average, {Remedy{DirectionCheck}}}, {pairs[1]}};
    }
    return {eachAlone({AverageVelocity, DirectionCheck}), pairs};
}

std::vector<Round> roundsBetweenBalls(const Fault& fault, const Remedies& steps) {
    using enum CureKind;
    const Round impulse = eachAlone({Impulse});
    if (fault.kind == FaultKind::Stuck) {
        return {eachAlone({DirectionCheck, Separate}),
                eachWith(eachAlone({DirectionCheck}), {Remedy{Separate}}), impulse};
    }
    return {impulse, wentIn(fault) ? eachWith({Remedies{}}, steps) : Round{},
            eachWith(impulse, {Remedy{Separate}}), eachWith(impulse, steps)};
}

// What leaves the game's own test and bounce as they are.
Round patchesAtABrick(const Fault& fault, const Remedies& steps) {
    using enum CureKind;
    if (fault.kind == FaultKind::Stuck) {
        return eachAlone({DirectionCheck, OneBrick});
    }
    // A log's referee tells of a seam only in words.
    if (fault.symptom == Symptom::FlippedTwice ||
        (fault.symptom == Symptom::Told && fault.kind == FaultKind::Missed)) {
        return eachAlone({OneBrick, DirectionCheck});
    }
    return fault.kind == FaultKind::Tunneled ? eachWith({Remedies{}}, steps) : Round{};
}

std::vector<Round> roundsAtABrick(const Complaint& complaint, const CureSite& site,
                                  const Remedies& steps) {
    using enum CureKind;
    const Fault& fault = complaint.fault;
    const Round nearest = eachAlone({NearestBrick});
    const Round whole = eachAlone({WholeBall});
    if (isAtAFloor(complaint)) {
        const Remedies average{Remedy{AverageVelocity}};
        return {{average}, eachWith(whole, average), eachWith(nearest, average)};
    }
    // Only an upright box has sides to choose from.
    const bool hasSides = !site.atBrick->anyTurned && !site.atBrick->anyRound;
    const Round tests = hasSides && fault.kind != FaultKind::Phantom
                            ? (wentIn(fault) ? eachAlone({WholeBall, WhichSide})
                                             : eachAlone({WhichSide, WholeBall}))
                            : whole;
    Round first = patchesAtABrick(fault, steps);
    first.insert(first.end(), tests.begin(), tests.end());
    return {first, nearest, eachWith(tests, steps), eachWith(nearest, steps)};
}

} // namespace

bool isBeyondPong(const Complaint& complaint) {
    const std::optional<ColliderId>& collider = complaint.fault.collider;
    return collider && (collider->isObstacle() || collider->isBall() || isAtAFloor(complaint));
}

bool isAtAFloor(const Complaint& complaint) {
    const Parameters& parameters = complaint.before.parameters;
    const std::optional<ColliderId>& collider = complaint.fault.collider;
    if (!collider || !collider->isSide()) {
        return collider && collider->isObstacle() && buildsUp(complaint.fault);
    }
    return dot(parameters.gravity, inward(sideOf(parameters, *collider))) < 0;
}

bool buildsUp(const Fault& fault) {
    return fault.symptom == Symptom::GainedHeight || fault.symptom == Symptom::Jitters ||
           fault.symptom == Symptom::Sinks;
}

bool involves(const Fault& fault, int ball) {
    return ball != nobody && (fault.ball == ball || fault.collider == ballId(ball));
}

bool replacesTheBounce(const CureSite& site, const Remedies& remedies) {
    using enum CureKind;
    return paysForSnap(site, remedies) ||
           includesAny(remedies, {Impulse, WhichSide, WholeBall, NearestBrick});
}

std::vector<std::vector<Remedies>> roundsOfCures(const Complaint& complaint, const CureSite& site,
                                                 const Remedies& shorterSteps) {
    return site.atBrick        ? roundsAtABrick(complaint, site, shorterSteps)
           : site.betweenBalls ? roundsBetweenBalls(complaint.fault, shorterSteps)
                               : roundsAtAFloor(site);
}

} // namespace ponglab
