// A method that reports its bounces is judged from outside too. But where the referee has had to
// guess what the ball turned at, and when, the report says it.
#include "core/referee/together/findings.h"

namespace ponglab {
namespace {

struct OwnBounce {
    Contact contact;
    double gap = 0;         // from the ball to what it bounced off, just then
    bool inBounds = false;  // the upright boxes around the two overlap
    bool wasInReach = true; // so that the bounce was at worst early
    bool isBuried = false;  // the ball was in the neighbor of that obstacle first
};

Shape solidAt(const Vicinity& vicinity, const MethodReport& report, const Contact& contact) {
    const Parameters& parameters = vicinity.parameters;
    const ColliderId id = contact.collider;
    if (id.isSide()) {
        return slabBeyond(parameters.court, allSides[id.index]);
    }
    if (id.isPaddle()) {
        return {vicinity.tick.paddles[id.paddle()].at(contact.time)};
    }
    if (id.isObstacle()) {
        return parameters.obstacles.outline(id.obstacle());
    }
    const auto twin = std::ranges::find_if(report.contacts, [&](const Contact& each) {
        return each.ball == id.ball() && each.collider == ballId(contact.ball) &&
               each.time == contact.time;
    });
    return parameters.balls[id.ball()].outlineAt(twin == report.contacts.end() ? contact.point
                                                                               : twin->center);
}

std::vector<OwnBounce> ownBouncesOf(const Vicinity& vicinity, const MethodReport& report) {
    std::vector<OwnBounce> bounces;
    for (const Contact& contact : report.contacts) {
        if (contact.ball == vicinity.seen.ball) {
            const Shape shape = vicinity.body.around(solidAt(vicinity, report, contact));
            const auto thing =
                std::ranges::find(vicinity.things, contact.collider, &Nearby::collider);
            const bool isNear = thing != vicinity.things.end() && thing->other == nullptr;
            bounces.push_back({contact, separation(shape, contact.center).distance,
                               contains(shape.bounds(), contact.center),
                               isNear && thing->closing && !thing->hidden,
                               isNear && thing->hidden && contact.collider.isObstacle()});
        }
    }
    return bounces;
}

bool restsOnAGuess(Symptom symptom) {
    using enum Symptom;
    constexpr std::array guesses{TurnedInTheOpen, HitEmptyCorner, TurnedAgain,     StillHeadsIn,
                                 OffCourse,       OffTheArc,      Veered,          Clings,
                                 PushedAskew,     GainedEnergy,   WrongRestitution};
    return std::ranges::count(guesses, symptom) > 0;
}

void restateAsPhantom(Fault& fault, const OwnBounce& bounce) {
    const bool knewTheCorner =
        fault.symptom == Symptom::HitEmptyCorner && fault.collider == bounce.contact.collider;
    fault.awaitsNextTick = false;
    fault.kind = FaultKind::Phantom;
    fault.symptom =
        bounce.inBounds || knewTheCorner ? Symptom::HitEmptyCorner : Symptom::TurnedInTheOpen;
    fault.distance = bounce.gap;
}

void restateAsClinging(Fault& fault, const OwnBounce& bounce) {
    fault.awaitsNextTick = false;
    fault.kind = FaultKind::Stuck;
    fault.symptom = Symptom::Clings;
    fault.distance = std::max(-bounce.gap, 0.0);
    fault.trueNormal = bounce.contact.normal;
    fault.incoming = bounce.contact.incoming;
    fault.other->incoming = bounce.contact.surfaceVelocity;
}

bool pullsBack(const OwnBounce& bounce) {
    const Contact& contact = bounce.contact;
    return dot(contact.incoming - contact.surfaceVelocity, contact.normal) > 0 &&
           dot(contact.outgoing - contact.incoming, contact.normal) < 0;
}

void replaceGuess(Fault& fault, std::span<const OwnBounce> bounces) {
    const auto inTheOpen = std::ranges::find_if(
        bounces, [](const OwnBounce& each) { return each.gap > insideDepth && !each.wasInReach; });
    const auto pull = std::ranges::find_if(bounces, [&](const OwnBounce& each) {
        return fault.other && each.contact.collider == fault.collider && pullsBack(each);
    });
    const auto blame = [&](const OwnBounce& bounce) {
        if (fault.collider != bounce.contact.collider) {
            fault.collider = bounce.contact.collider;
            fault.trueNormal = bounce.contact.normal;
            fault.exact.reset();
            fault.other.reset();
        }
        fault.claimed = bounce.contact;
    };
    if (pull != bounces.end() && pull->gap <= insideDepth) {
        restateAsClinging(fault, *pull);
        blame(*pull);
    } else if (inTheOpen != bounces.end()) {
        restateAsPhantom(fault, *inTheOpen);
        blame(*inTheOpen);
    } else if (fault.symptom == Symptom::TurnedAgain && !fault.claimed && !bounces.empty()) {
        if (!fault.collider->isObstacle() || !bounces.front().contact.collider.isObstacle()) {
            fault.kind = FaultKind::WrongBounce;
            fault.symptom = Symptom::LeftAskew;
        }
        blame(bounces.front());
    }
}

void noteBuriedBounce(Fault& fault, std::span<const OwnBounce> bounces) {
    const bool leftWrongly = fault.symptom == Symptom::StillHeadsIn ||
                             fault.symptom == Symptom::LeftAskew ||
                             fault.symptom == Symptom::WrongSide;
    const auto buried = std::ranges::find_if(bounces, &OwnBounce::isBuried);
    if (leftWrongly && !fault.claimed && fault.collider->isObstacle() && buried != bounces.end()) {
        fault.neighbor = buried->contact.collider;
    }
}

// The laws of a pair hold only if nothing else had a part.
bool isRefuted(const Fault& fault, const MethodReport& report) {
    if (fault.symptom == Symptom::Clings) {
        return !fault.claimed || !pullsBack({*fault.claimed});
    }
    const auto isAThirdThing = [&](const Contact& contact) {
        return (contact.ball == fault.ball && contact.collider != fault.collider) ||
               (ballId(contact.ball) == fault.collider && contact.collider != ballId(fault.ball));
    };
    return fault.other &&
           (fault.kind == FaultKind::WrongBounce || fault.kind == FaultKind::WrongNormal) &&
           std::ranges::any_of(report.contacts, isAThirdThing);
}

} // namespace

std::optional<Fault> withOwnAccount(Fault fault, const Vicinity& vicinity,
                                    const MethodReport& report) {
    const std::vector<OwnBounce> bounces = ownBouncesOf(vicinity, report);
    const auto colliderOf = [](const OwnBounce& bounce) {
        return std::optional{bounce.contact.collider};
    };
    const auto countOff = [&](std::optional<ColliderId> collider) {
        return std::ranges::count(bounces, collider, colliderOf);
    };
    fault.substeps = report.substeps;
    if (const auto first = std::ranges::find(bounces, fault.collider, colliderOf);
        first != bounces.end()) {
        fault.claimed = first->contact;
    }
    if (fault.symptom == Symptom::FlippedTwice &&
        (countOff(fault.collider) == 0 || countOff(fault.neighbor) == 0)) {
        fault.symptom = Symptom::EndsInside;
        fault.neighbor.reset();
    }
    if (fault.symptom == Symptom::CrossedInOneTick) {
        fault.distance /= report.substeps;
    } else if (fault.symptom == Symptom::EndsInside && countOff(fault.collider) > 1) {
        fault.kind = FaultKind::Stuck;
        fault.symptom = Symptom::BouncedToAndFro;
    } else if (restsOnAGuess(fault.symptom) ||
               (fault.symptom == Symptom::EndsInside && fault.other && fault.claimed)) {
        replaceGuess(fault, bounces);
    }
    noteBuriedBounce(fault, bounces);
    return isRefuted(fault, report) ? std::nullopt : std::optional{std::move(fault)};
}

} // namespace ponglab
