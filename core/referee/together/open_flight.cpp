// With nothing in reach, a ball must fly on: straight, or along the arc that gravity gives it.
#include "core/referee/checks.h"
#include "core/referee/referee.h"
#include "core/referee/together/findings.h"

namespace ponglab {
namespace {

// From where the ball was left to the nearest place that a flight may end at. The velocity may
// change before the move or after it, so anything between the two steps is right.
double driftOf(const Vicinity& vicinity, Vec2 change) {
    const ObservedTick& tick = vicinity.tick;
    const Vec2 beyond = tick.moved() - tick.step();
    const Vec2 spread = change * tick.duration;
    const double share = spread == Vec2{} ? 0 : dot(beyond, spread) / dot(spread, spread);
    return length(beyond - spread * std::clamp(share, 0.0, 1.0));
}

// Where the ball turned. That is where it was left, if it flew there with its old velocity.
double clearanceOf(const Vicinity& vicinity, const Nearby& thing) {
    const double flown = separation(thing.shape, thing.course.at(vicinity.tick.duration)).distance;
    return driftOf(vicinity, vicinity.pull) <= leastDrift ? flown
                                                          : std::min(thing.atStart.distance, flown);
}

bool isInBoundsOf(const Vicinity& vicinity, const Nearby& thing) {
    const Box bounds = grown(thing.shape.bounds(), vicinity.margin);
    const double dt = vicinity.tick.duration;
    return !thing.collider.isSide() &&
           (contains(bounds, thing.course.at(0)) || contains(bounds, thing.course.at(dt)) ||
            contains(bounds, thing.course.at(2 * dt)));
}

// A change of speed alone may be friction or a speed-up.
bool turnsVisibly(const Vicinity& vicinity) {
    const ObservedTick& tick = vicinity.tick;
    return !isSteady(vicinity) &&
           degreesBetween(tick.startVelocity + vicinity.pull, tick.endVelocity) > leastTurn;
}

// Two balls that meet head on only trade speed.
bool tradesSpeedWith(const Vicinity& vicinity, const Nearby& thing) {
    if (thing.other == nullptr || vicinity.meddled) {
        return false;
    }
    const Vicinity other{vicinity.parameters, *thing.other};
    const Vec2 apart = vicinity.tick.from - other.tick.from;
    const auto isPushed = [](const Vicinity& one, Vec2 way) {
        return degreesBetween(one.kick, way) < 60 &&
               length(one.kick) > speedTolerance * length(one.pull) + 1e-6;
    };
    return isPushed(vicinity, apart) && isPushed(other, -apart) &&
           degreesBetween(vicinity.kick, -other.kick) < normalTolerance &&
           thing.atStart.distance < 2 * (vicinity.body.radius + other.body.radius) +
                                        length(thing.course.velocity) * other.tick.duration &&
           !(isSteady(vicinity) && isSteady(other));
}

} // namespace

std::optional<double> shareOfPull(const Vicinity& vicinity) {
    const ObservedTick& tick = vicinity.tick;
    const Vec2 spread = vicinity.pull * tick.duration;
    if (driftOf(vicinity, vicinity.pull) > 1e-6 || dot(spread, spread) == 0) {
        return std::nullopt;
    }
    return std::clamp(dot(tick.moved() - tick.step(), spread) / dot(spread, spread), 0.0, 1.0);
}

bool fliesFreely(const Vicinity& vicinity) {
    return length(vicinity.kick) <= 1e-9 && driftOf(vicinity, vicinity.pull) <= 1e-9;
}

const Nearby* phantomOf(const Vicinity& vicinity) {
    const Nearby* best = nullptr;
    const bool turns = turnsVisibly(vicinity);
    const auto unlikeliness = [&](const Nearby& thing) {
        return std::tuple{!tradesSpeedWith(vicinity, thing), !isInBoundsOf(vicinity, thing),
                          clearanceOf(vicinity, thing)};
    };
    for (const Nearby& thing : vicinity.things) {
        if ((turns || tradesSpeedWith(vicinity, thing)) &&
            (best == nullptr || unlikeliness(thing) < unlikeliness(*best))) {
            best = &thing;
        }
    }
    return best;
}

std::optional<Fault> checkPhantom(const Vicinity& vicinity) {
    const Nearby* thing = phantomOf(vicinity);
    if (thing == nullptr || vicinity.meddled || clearanceOf(vicinity, *thing) <= vicinity.margin) {
        return std::nullopt;
    }
    return faultAt(vicinity, FaultKind::Phantom,
                   isInBoundsOf(vicinity, *thing) ? Symptom::HitEmptyCorner
                                                  : Symptom::TurnedInTheOpen,
                   clearanceOf(vicinity, *thing), thing);
}

std::optional<Fault> checkOpenFlight(const Vicinity& vicinity) {
    const ObservedTick& tick = vicinity.tick;
    const Vec2 change = tick.endVelocity - tick.startVelocity;
    const auto wrongFlight = [&](Symptom symptom, double distance) {
        Fault fault = faultAt(vicinity, FaultKind::WrongFlight, symptom, distance);
        fault.expected = tick.startVelocity + vicinity.pull;
        return fault;
    };
    if (vicinity.meddled) {
        return std::nullopt;
    }
    if (vicinity.pull == Vec2{}) {
        if (turnsVisibly(vicinity)) {
            return wrongFlight(Symptom::Veered, 0);
        }
        return driftOf(vicinity, change) <= leastDrift
                   ? std::nullopt
                   : std::optional{
                         wrongFlight(Symptom::OffCourse, length(tick.moved() - tick.step()))};
    }
    const double drift = driftOf(vicinity, vicinity.pull);
    const bool isPulledRight =
        length(vicinity.kick) <= speedTolerance * length(vicinity.pull) + 1e-6;
    if (isPulledRight && drift <= leastDrift) {
        return std::nullopt;
    }
    return change == Vec2{} ? wrongFlight(Symptom::IgnoredGravity, 0)
                            : wrongFlight(Symptom::OffTheArc, drift);
}

std::optional<Fault> checkStrikes(const Vicinity& vicinity, const ObstacleHits* hits) {
    if (hits == nullptr) {
        return std::nullopt;
    }
    const ObservedTick& tick = vicinity.tick;
    const bool unhindered = !vicinity.reachesAnything() && std::has_single_bit(vicinity.company);
    for (const auto [obstacle, ball] : hits->during) {
        const auto thing =
            std::ranges::find(vicinity.things, obstacleId(obstacle), &Nearby::collider);
        if (ball != vicinity.seen.ball ||
            (!unhindered && thing != vicinity.things.end() && thing->inRange)) {
            continue;
        }
        const Shape shape = vicinity.body.around(vicinity.parameters.obstacles.outline(obstacle));
        Fault fault = faultAt(
            vicinity, FaultKind::Phantom, Symptom::StruckFromAfar,
            std::min(separation(shape, tick.from).distance, separation(shape, tick.to).distance));
        fault.collider = obstacleId(obstacle);
        return fault;
    }
    return std::nullopt;
}

} // namespace ponglab
