// A ball that did not bounce must not have gone into anything, or through it.
#include "core/referee/together/findings.h"
#include "core/referee/visibility.h"

namespace ponglab {
namespace {

// The distance to a convex shape has one lowest point along a line.
double deepestOnChord(const Nearby& thing) {
    const auto depthAt = [&](double share) {
        return -separation(thing.shape, lerp(thing.course.position, thing.end, share)).distance;
    };
    double low = 0;
    double high = 1;
    for (int round = 0; round < 40; ++round) {
        const double third = (high - low) / 3;
        if (depthAt(low + third) < depthAt(high - third)) {
            low += third;
        } else {
            high -= third;
        }
    }
    return depthAt(low);
}

bool endsOnCourse(const Vicinity& vicinity, const Nearby& thing) {
    const double dt = vicinity.tick.duration;
    const double friction = speedTolerance * length(thing.course.velocity) * dt;
    return length(thing.course.at(dt) - thing.end) <= vicinity.margin + friction;
}

bool hasOthersInRange(const Vicinity& vicinity, ColliderId but) {
    return std::ranges::any_of(vicinity.things, [&](const Nearby& thing) {
        return thing.inRange && thing.collider != but;
    });
}

bool isOnItsWayOut(const Vicinity& vicinity, const Nearby& thing) {
    const RefereeMemory& memory = vicinity.seen.memory;
    const Vec2 out = thing.outgoing(vicinity.tick);
    if (thing.collider.isPaddle()) {
        const Vec2 face = inward(sideOf(vicinity.parameters, thing.collider));
        return memory.paddle == thing.collider.paddle() && memory.bounced &&
               (dot(out, memory.entryNormal) > 0 || dot(vicinity.tick.endVelocity, face) > 0);
    }
    const bool leavesAsABox = thing.isUprightBox() && !thing.entrySeen &&
                              dot(out, separation(thing.shape.bounds(), thing.end).normal) >= 0;
    return leavesAsABox ||
           (thing.other == nullptr && memory.otherBounced && dot(out, memory.otherNormal) > 0);
}

// The other brick that the ball is in too, across a seam in the face that it came in by.
const Nearby* acrossSeam(const Vicinity& vicinity, const Nearby& brick) {
    const Vec2 n = brick.normal;
    const Vec2 face = std::abs(n.x) > std::abs(n.y) ? Vec2{n.x, 0} : Vec2{0, n.y};
    const auto levelOf = [&](const Nearby& thing) {
        return dot(farthestCorner(thing.solid, face), face);
    };
    const auto found = std::ranges::find_if(vicinity.things, [&](const Nearby& thing) {
        return &thing != &brick && thing.collider.isObstacle() && thing.isUprightBox() &&
               contains(thing.shape.bounds(), thing.end) &&
               std::abs(levelOf(thing) - levelOf(brick)) < widestRounding;
    });
    return brick.collider.isObstacle() && brick.isUprightBox() && found != vicinity.things.end()
               ? &*found
               : nullptr;
}

Fault endedInside(const Vicinity& vicinity, const Nearby& thing) {
    Fault fault =
        faultAt(vicinity, FaultKind::Missed, Symptom::EndsInside, -thing.atEnd.distance, &thing);
    fault.awaitsNextTick = !thing.gone;
    if (const Nearby* neighbor = thing.entrySeen ? acrossSeam(vicinity, thing) : nullptr) {
        fault.symptom = Symptom::FlippedTwice;
        fault.neighbor = neighbor->collider;
    }
    return fault;
}

Fault wentThrough(const Vicinity& vicinity, const Nearby& thing, double depth) {
    const double step = length(thing.course.velocity) * vicinity.tick.duration;
    const bool byCorner = thing.collider.isObstacle() && thing.isBox() &&
                          dot(thing.normal, thing.atEnd.normal) > -0.5;
    Fault fault = faultAt(vicinity, FaultKind::Tunneled,
                          byCorner ? Symptom::CutCorner : Symptom::CrossedInOneTick,
                          byCorner ? depth : step, &thing);
    const double pushed = length(thing.end - thing.course.at(vicinity.tick.duration));
    fault.pushed = pushed > widestRounding + vicinity.margin ? pushed : 0;
    fault.awaitsNextTick = !thing.gone;
    return fault;
}

// Code that stops the ball at a surface, and forgets to turn it.
std::optional<Fault> checkHeldAgainst(const Vicinity& vicinity, const Nearby& thing) {
    const ObservedTick& tick = vicinity.tick;
    const double into = -dot(thing.outgoing(tick), thing.atEnd.normal) * tick.duration;
    if (std::abs(thing.atStart.distance) > vicinity.margin ||
        std::abs(thing.atEnd.distance) > vicinity.margin || into <= 6 * vicinity.margin ||
        thing.collider.isPaddle()) {
        return std::nullopt;
    }
    return faultAt(vicinity, FaultKind::Stuck, Symptom::PressesOn, into, &thing);
}

// Where a second bounce may have undone the first.
bool mayHaveBouncedTwice(const Vicinity& vicinity, const Nearby& thing, const Vicinity* partner) {
    if (partner != nullptr) {
        return hasOthersInRange(vicinity, thing.collider) ||
               hasOthersInRange(*partner, ballId(vicinity.seen.ball));
    }
    return !std::has_single_bit(vicinity.company) || secondMet(vicinity, thing) != nullptr;
}

// It may have broken a brick, and been pushed on by a paddle to where that was.
bool mayBeShovedThrough(const Vicinity& vicinity, const Nearby& thing) {
    return thing.gone && std::ranges::any_of(vicinity.things, [](const Nearby& each) {
               return each.inReach && each.collider.isPaddle() && each.velocity != Vec2{};
           });
}

bool isUnturned(const Vicinity& vicinity, const Nearby& thing, const Vicinity* partner) {
    if (partner == nullptr) {
        return isSteady(vicinity);
    }
    return isSteady(vicinity) && isSteady(*partner) &&
           length(vicinity.kick - partner->kick) <=
               vicinity.noise + speedTolerance * length(thing.course.velocity);
}

} // namespace

std::optional<Fault> checkPassing(const Vicinity& vicinity, const Nearby& thing,
                                  const Vicinity* partner) {
    if (!thing.closing || thing.hidden || thing.doubtful || vicinity.meddled ||
        mayBeShovedThrough(vicinity, thing) || !isUnturned(vicinity, thing, partner) ||
        (partner != nullptr && partner->meddled)) {
        return std::nullopt;
    }
    const bool crowded = mayHaveBouncedTwice(vicinity, thing, partner);
    if (!endsOnCourse(vicinity, thing)) {
        if (crowded) {
            return std::nullopt;
        }
        if (std::optional<Fault> held = checkHeldAgainst(vicinity, thing)) {
            return held;
        }
    }
    if (thing.collider.isSide() || length(thing.course.velocity) <= 2 * vicinity.noise ||
        (vicinity.startsInside(thing) && isOnItsWayOut(vicinity, thing))) {
        return std::nullopt;
    }
    // To shave a corner between two ticks is no crossing.
    const double shave = vicinity.margin + vicinity.body.radius / 2;
    // In a crowd, a third ball may part the two before a late test comes to them.
    const bool mayBeParted =
        crowded && (partner != nullptr || (vicinity.company != only(vicinity.seen.ball) &&
                                           thing.atEnd.distance > -shave));
    const double closing = -dot(thing.outgoing(vicinity.tick), thing.atEnd.normal);
    if (vicinity.endsInside(thing) && closing > 2 * vicinity.noise &&
        (!mayBeParted || thing.atStart.distance < -shave)) {
        return endedInside(vicinity, thing);
    }
    if (vicinity.startsInside(thing) || !thing.entrySeen || thing.time > vicinity.tick.duration) {
        return std::nullopt;
    }
    const double depth = deepestOnChord(thing);
    if (depth <= shave || thing.closingSpeed() <= 2 * vicinity.noise) {
        return std::nullopt;
    }
    if (!vicinity.endsInside(thing)) {
        return wentThrough(vicinity, thing, depth);
    }
    return closing < 0 ? std::optional{endedInside(vicinity, thing)} : std::nullopt;
}

bool sinksInto(const Vicinity& vicinity, const Nearby& wall) {
    return wall.collider.isSide() && isSteady(vicinity) && std::has_single_bit(vicinity.company) &&
           wall.atStart.distance < -widestRounding - vicinity.margin &&
           wall.closingSpeed() > 2 * vicinity.noise && wall.atEnd.distance < wall.atStart.distance;
}

std::optional<Fault> checkWalls(const Vicinity& vicinity) {
    const ObservedTick& tick = vicinity.tick;
    const Court& court = vicinity.parameters.court;
    for (const Side side : allSides) {
        const double beyond = -depthInside(court.box(), side, tick.to) - vicinity.body.radius;
        if (court.isWall(side) && beyond > vicinity.margin) {
            Fault fault = faultAt(vicinity, FaultKind::Escaped, Symptom::BeyondWall, beyond);
            fault.collider = sideId(side);
            fault.trueNormal = inward(side);
            return fault;
        }
    }
    for (const Nearby& wall : vicinity.things) {
        if (wall.collider.isSide() && (vicinity.seen.memory.sankInto & wall.collider.bit()) != 0 &&
            dot(vicinity.kick, wall.normal) > vicinity.noise && !isSteady(vicinity)) {
            return faultAt(vicinity, FaultKind::WrongReach, Symptom::TurnedTooDeep,
                           -std::min(wall.atStart.distance, wall.atEnd.distance), &wall);
        }
    }
    return std::nullopt;
}

std::optional<Fault> checkLeap(const Vicinity& vicinity) {
    const ObservedTick& tick = vicinity.tick;
    const Parameters& parameters = vicinity.parameters;
    const Nearby* first = firstMet(vicinity);
    if (first == nullptr || vicinity.meddled) {
        return std::nullopt;
    }
    if (vicinity.seen.memory.stood && tick.moved() == Vec2{} && vicinity.startsInside(*first) &&
        length(tick.step()) > 6 * vicinity.margin) {
        return faultAt(vicinity, FaultKind::Stuck, Symptom::StandsStill, length(tick.step()));
    }
    const double speed = std::max(length(tick.startVelocity), length(tick.endVelocity));
    double allowed = 2 * (speed + vicinity.noise) * tick.duration +
                     visibleJump(parameters.court, vicinity.body.radius);
    for (const Nearby& thing : vicinity.things) {
        allowed +=
            std::max(-thing.atStart.distance, 0.0) + 2 * length(thing.velocity) * tick.duration;
        if (thing.inRange && thing.collider.isPaddle()) {
            const PaddleSettings& paddle = parameters.paddles[thing.collider.paddle()];
            allowed += std::abs(paddle.patches.nudge) * paddle.patches.substeps;
        }
    }
    allowed += std::abs(parameters.collision.patches.nudge) * parameters.collision.patches.substeps;
    const double moved = length(tick.moved());
    return moved > allowed
               ? std::optional{faultAt(vicinity, FaultKind::Jumped, Symptom::Leaped, moved, first)}
               : std::nullopt;
}

} // namespace ponglab
