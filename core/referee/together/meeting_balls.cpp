// Two balls push on each other along their line of centers, equally hard, and part at e times the
// speed at which they closed. Of a crowd, only the sums of momentum and energy can be judged.
#include "core/collision/impulse.h"
#include "core/referee/referee.h"
#include "core/referee/together/findings.h"

namespace ponglab {
namespace {

double frictionOf(const Vicinity& ball) {
    return speedTolerance * (length(ball.tick.startVelocity) + length(ball.pull)) + 1e-6;
}

bool keepsMomentum(std::span<const Vicinity* const> balls) {
    Vec2 change;
    double allowed = 0;
    for (const Vicinity* ball : balls) {
        change += ball->kick * ball->body.mass;
        allowed += frictionOf(*ball) * ball->body.mass;
    }
    return length(change) <= allowed;
}

// As a share of the energy that they would have had by flying on. `noise` is in px/s.
double energyGainOf(std::span<const Vicinity* const> balls, double noise) {
    double before = 0;
    double after = 0;
    for (const Vicinity* ball : balls) {
        const double speed = length(ball->tick.startVelocity + ball->pull) + noise;
        before += ball->body.mass * speed * speed;
        after += ball->body.mass * dot(ball->tick.endVelocity, ball->tick.endVelocity);
    }
    return after / before - 1;
}

// They overlap while they are already parting, and the code takes that for another hit.
std::optional<Fault> checkClinging(const Vicinity& first, const Nearby& thing, Vec2 kick) {
    for (const double time : {0.0, first.tick.duration}) {
        const Separation gap = separation(thing.shape, thing.course.at(time));
        if (gap.distance <= first.margin && dot(thing.course.velocity, gap.normal) > 0 &&
            dot(kick, gap.normal) < 0 && degreesBetween(kick, -gap.normal) < 60) {
            Fault fault = faultAt(first, FaultKind::Stuck, Symptom::Clings,
                                  std::max(-gap.distance, 0.0), &thing);
            fault.trueNormal = gap.normal;
            return fault;
        }
    }
    return std::nullopt;
}

// Code may well take square balls for round ones once it knows that they touch.
Vec2 likeliestLine(const Vicinity& first, const Vicinity& second, const Nearby& thing, Vec2 kick) {
    NormalFan fan = thing.normals;
    if (first.body.shape == BallShape::Square || second.body.shape == BallShape::Square) {
        for (const double time : {thing.time, thing.time + first.tick.duration}) {
            fan.widen(withLength(thing.course.at(time) - second.tick.from, 1));
        }
    }
    return fan.nearestTo(kick);
}

} // namespace

std::optional<Fault> checkPulledBack(const Vicinity& vicinity, const Nearby& thing,
                                     const Vicinity& partner) {
    const auto isInASurface = [](const Vicinity& ball) {
        return std::ranges::any_of(ball.things, [&](const Nearby& each) {
            return each.other == nullptr && ball.startsInside(each) && !isSteady(ball);
        });
    };
    // Friction slows their parting too, but does not reverse it.
    const Vec2 line = separation(thing.shape, thing.course.at(vicinity.tick.duration)).normal;
    const bool isPlain = !isSteady(vicinity) || !isSteady(partner) ||
                         dot(thing.outgoing(vicinity.tick), line) < -vicinity.noise;
    return vicinity.startsInside(thing) && isPlain && !isInASurface(vicinity) &&
                   !isInASurface(partner) &&
                   (hasNothingBehind(vicinity) || hasNothingBehind(partner))
               ? checkClinging(vicinity, thing, vicinity.kick - partner.kick)
               : std::nullopt;
}

std::optional<Fault> checkPair(const Vicinity& first, const Vicinity& second, const Nearby& thing) {
    const Vec2 kick = first.kick - second.kick;
    // One may have had gravity's pull by the time that they meet, and the other not.
    const double friction = frictionOf(first) + frictionOf(second) + first.noise;
    if (length(kick) <= friction && isSteady(first) && isSteady(second)) {
        return std::nullopt;
    }
    const double e = first.parameters.collision.restitution;
    const auto wrong = [&](FaultKind kind, Symptom symptom, double distance) {
        Fault fault = faultAt(first, kind, symptom, distance, &thing);
        const Vec2 n = fault.trueNormal;
        const double j = impulseOf(std::max(-dot(thing.course.velocity, n), 0.0), e,
                                   first.body.mass, second.body.mass);
        fault.expected = first.tick.startVelocity + first.pull + n * (j / first.body.mass);
        return fault;
    };
    const Vec2 n = likeliestLine(first, second, thing, kick);
    const bool isAskew = degreesBetween(kick, n) > normalTolerance &&
                         length(kick - n * std::max(dot(kick, n), 0.0)) > friction;
    const double closing = -dot(thing.course.velocity, n);
    if (isAskew || closing <= 0 || dot(kick, n) < 0) {
        const std::optional<Fault> clinging = checkClinging(first, thing, kick);
        if (std::optional<Fault> fault =
                clinging || thing.closing ? clinging : checkPhantom(first)) {
            return fault;
        }
    }
    if (isAskew) {
        Fault fault = wrong(FaultKind::WrongNormal, Symptom::PushedAskew, 0);
        fault.distance = degreesBetween(kick, fault.trueNormal);
        return fault;
    }
    const std::array both{&first, &second};
    if (!keepsMomentum(both)) {
        return wrong(FaultKind::WrongBounce, Symptom::ChangedMomentum, 0);
    }
    // The push tells best which line the code took, and that line is near enough to be right.
    const Vec2 line = degreesBetween(kick, n) <= normalTolerance ? withLength(kick, 1) : n;
    const double closed = -dot(thing.course.velocity, line);
    const double parted = dot(thing.outgoing(first.tick), line);
    if (std::abs(parted - e * closed) <= friction) {
        return std::nullopt;
    }
    if (const double gain = energyGainOf(both, 1e-6);
        parted > std::abs(closed) + friction && gain > 0) {
        return wrong(FaultKind::WrongBounce, Symptom::GainedEnergy, gain);
    }
    return closed > 0 ? std::optional{wrong(FaultKind::WrongBounce, Symptom::WrongRestitution,
                                            parted / closed)}
                      : std::nullopt;
}

std::optional<Fault> checkCrowd(std::span<const Vicinity* const> crowd) {
    bool byThemselves = true;
    const Vicinity* hardestHit = nullptr;
    for (const Vicinity* ball : crowd) {
        for (const Nearby& thing : ball->things) {
            const bool mayAddSpeed =
                thing.collider.isPaddle() ||
                (thing.other == nullptr && (ball->parameters.collision.response->actsAtWalls ||
                                            (thing.collider.isObstacle() && ball->pull == Vec2{})));
            if (thing.inRange && mayAddSpeed) {
                return std::nullopt;
            }
            byThemselves = byThemselves && (thing.other != nullptr || !thing.inRange);
        }
        // Between two blows, a light ball may have been fast enough to meet the cap.
        byThemselves =
            byThemselves && 3 * length(ball->tick.startVelocity) < ball->parameters.speedUp.cap;
        if (hardestHit == nullptr || length(ball->kick) > length(hardestHit->kick)) {
            hardestHit = ball;
        }
    }
    if (hardestHit == nullptr) {
        return std::nullopt;
    }
    const Nearby* nearest = nullptr;
    for (const Nearby& thing : hardestHit->things) {
        if (thing.other != nullptr &&
            (nearest == nullptr || thing.atStart.distance < nearest->atStart.distance)) {
            nearest = &thing;
        }
    }
    const auto wrong = [&](Symptom symptom, double distance) {
        Fault fault = faultAt(*hardestHit, FaultKind::WrongBounce, symptom, distance, nearest);
        fault.other.reset(); // the sums are over more than these two
        return fault;
    };
    if (byThemselves && !keepsMomentum(crowd)) {
        return wrong(Symptom::ChangedMomentum, 0);
    }
    return energyGainOf(crowd, hardestHit->noise) > 2.5 * speedTolerance
               ? std::optional{wrong(Symptom::GainedEnergy, energyGainOf(crowd, 1e-6))}
               : std::nullopt;
}

} // namespace ponglab
