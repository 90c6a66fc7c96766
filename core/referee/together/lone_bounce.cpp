// A ball that met one surface must leave it as from a mirror, less what the restitution takes. A
// paddle may send it any way but in.
#include "core/referee/explanation.h"
#include "core/referee/referee.h"
#include "core/referee/together/findings.h"
#include "core/referee/visibility.h"

namespace ponglab {
namespace {

// Code may lay a ball to rest in place of a hop that is lower than this, in px.
constexpr double lowestSeenHop = 3;

// Gravity's pull is shared out evenly: half before the bounce, and half after it.
Vec2 arrivalOf(const Vicinity& vicinity) {
    return vicinity.tick.startVelocity + vicinity.pull / 2;
}
Vec2 departureOf(const Vicinity& vicinity) {
    return vicinity.tick.endVelocity - vicinity.pull / 2;
}

// Where no speed is lost or gained by falling, a game may speed the ball up at any bounce.
bool mayChooseSpeed(const Vicinity& vicinity) {
    return vicinity.pull == Vec2{} && vicinity.parameters.collision.restitution == 1;
}

bool keepsItsWayAlong(const Vicinity& vicinity, Vec2 normal) {
    const double allowed = length(arrivalOf(vicinity)) * radians(visibleAngle) + vicinity.noise;
    return std::abs(cross(departureOf(vicinity) - arrivalOf(vicinity), normal)) <= allowed;
}

bool leavesAsFromMirror(const Vicinity& vicinity, Vec2 normal) {
    const Vec2 out = departureOf(vicinity);
    const Vec2 right = mirrored(vicinity, normal);
    const double closing = -dot(arrivalOf(vicinity), normal);
    if (closing < -vicinity.noise || dot(out, normal) < -vicinity.noise) {
        return false;
    }
    if (mayChooseSpeed(vicinity)) {
        return degreesBetween(out, right) <= visibleAngle &&
               (length(out) >= stoppedSpeed || length(right) < 10 * stoppedSpeed);
    }
    const double excess = dot(out - right, normal);
    const double pressing = -dot(vicinity.parameters.gravity, normal);
    const bool mayRest = dot(right, normal) * dot(right, normal) < 2 * pressing * lowestSeenHop;
    return keepsItsWayAlong(vicinity, normal) &&
           (std::abs(excess) <= vicinity.noise + speedTolerance * closing ||
            (mayRest && excess < 0));
}

bool isAtCorner(const Vicinity& vicinity, const Nearby& thing) {
    const Vec2 offset = thing.course.at(thing.time) - thing.shape.box.center;
    const Vec2 half = thing.shape.box.half;
    const double near = widestRounding + vicinity.margin;
    return std::abs(offset.x) > half.x - near && std::abs(offset.y) > half.y - near;
}

// Most games take the ball for a box, and at a corner reverse one part of its velocity, or both.
bool flipsAtCorner(const Vicinity& vicinity, const Nearby& thing) {
    if (!thing.isUprightBox() || !thing.collider.isObstacle() || !isAtCorner(vicinity, thing)) {
        return false;
    }
    const Vec2 offset = thing.course.at(thing.time) - thing.shape.box.center;
    const Vec2 corner{std::copysign(1, offset.x), std::copysign(1, offset.y)};
    const Vec2 in = arrivalOf(vicinity);
    const Vec2 out = departureOf(vicinity);
    const bool leaves = thing.shape.rounding == 0 || dot(out, thing.normal) >= -vicinity.noise;
    const auto flipsOnly = [&](Vec2 side) {
        return leavesAsFromMirror(vicinity, side) &&
               (leaves || side == sideMetAsABox(vicinity, thing));
    };
    return flipsOnly({corner.x, 0}) || flipsOnly({0, corner.y}) ||
           (in.x * corner.x < 0 && in.y * corner.y < 0 &&
            leavesAsFromMirror(vicinity, withLength(-in, 1)));
}

bool leavesPaddle(const Vicinity& vicinity, const Nearby& paddle) {
    const Vec2 out = vicinity.tick.endVelocity;
    const auto leavesAlong = [&](Vec2 velocity) {
        return dot(velocity, paddle.normals.nearestTo(velocity)) >= -vicinity.noise;
    };
    return leavesAlong(out) || leavesAlong(out - paddle.velocity) || !vicinity.endsInside(paddle);
}

bool accountsForBounce(const Vicinity& vicinity, const Nearby& thing) {
    if (thing.collider.isPaddle()) {
        return leavesPaddle(vicinity, thing);
    }
    const Vec2 in = arrivalOf(vicinity);
    const Vec2 out = departureOf(vicinity);
    const Vec2 push = thing.normals.nearestTo(
        mayChooseSpeed(vicinity) ? withLength(out, 1) - withLength(in, 1) : out - in);
    const bool isAimed =
        thing.collider.isSide() && wallMayAim(vicinity.parameters, mirrored(vicinity, thing.normal),
                                              allSides[thing.collider.index]);
    if (isAimed || vicinity.meddled || (!thing.entrySeen && !thing.collider.isSide())) {
        return dot(vicinity.kick, push) > 0 && (!vicinity.meddled || dot(out, push) >= 0);
    }
    return std::ranges::any_of(
               std::array{push, thing.normal, thing.normals.first, thing.normals.last},
               [&](Vec2 normal) { return leavesAsFromMirror(vicinity, normal); }) ||
           flipsAtCorner(vicinity, thing);
}

template <typename Test>
const Nearby* firstMetThat(const Vicinity& vicinity, Test test) {
    const auto lateness = [&](const Nearby& thing) {
        return std::tuple{thing.closingSpeed() <= vicinity.noise, thing.time,
                          separation(thing.solid, thing.course.at(thing.time)).distance};
    };
    const Nearby* first = nullptr;
    for (const Nearby& thing : vicinity.things) {
        if (thing.closing && !thing.hidden && thing.other == nullptr &&
            (first == nullptr || lateness(thing) < lateness(*first)) && test(thing)) {
            first = &thing;
        }
    }
    return first;
}

// The bricks of one wall count as one surface.
bool facesAnotherWay(const Nearby& first, const Nearby& thing, Vec2 normal) {
    return degreesBetween(first.normal, normal) > (areAligned(first, thing) ? normalTolerance : 0);
}

bool isMetAfter(const Vicinity& vicinity, const Nearby& first, const Nearby& thing) {
    const double dt = vicinity.tick.duration;
    return std::ranges::any_of(
        std::array{first.normal, first.normals.first, first.normals.last}, [&](Vec2 normal) {
            const Motion onward{first.course.at(first.time), mirrored(vicinity, normal),
                                vicinity.parameters.gravity};
            const double margin = 2 * vicinity.margin;
            if (const Separation gap = separation(thing.shape, onward.position);
                gap.distance <= margin) {
                return gap.normal != first.normal &&
                       dot(onward.velocity, gap.normal) < vicinity.noise;
            }
            return entryWithin(thing, margin, onward, 2 * dt).has_value();
        });
}

// A floor that the ball rolls on has no part in its bounce off a wall.
bool onlyHoldsItUp(const Vicinity& vicinity, const Nearby& first, const Nearby& thing) {
    return thing.isBox() && vicinity.touchesAtStart(thing) && first.normals.first == first.normal &&
           first.normals.last == first.normal && thing.normals.first == thing.normals.last &&
           thing.collider.isSide() && dot(first.normal, thing.normal) == 0 &&
           std::abs(dot(vicinity.tick.startVelocity, thing.normal)) < vicinity.noise / 2;
}

// Obstacles that the ball is in together count as one.
bool hasJustTurnedAt(const RefereeMemory& memory, ColliderId collider) {
    return (memory.turnedAt & collider.bit()) != 0 ||
           (collider.isObstacle() && ColliderId{memory.turnedOff}.isObstacle());
}

// A turn that no surface can have given it, in or against one that it has just bounced off.
std::optional<Fault> checkTurnBack(const Vicinity& vicinity) {
    const Nearby* deepest = nullptr;
    for (const Nearby& thing : vicinity.things) {
        if (thing.inRange && thing.velocity != Vec2{} && dot(vicinity.kick, thing.normal) > 0) {
            return std::nullopt;
        }
        // One that the ball had flown clear of cannot have turned it.
        const bool isStillThere =
            std::min(thing.atEnd.distance,
                     separation(thing.shape, thing.course.at(vicinity.tick.duration)).distance) <=
            vicinity.margin;
        if (thing.other == nullptr && vicinity.touchesAtStart(thing) && isStillThere &&
            (deepest == nullptr || thing.atStart.distance < deepest->atStart.distance)) {
            deepest = &thing;
        }
    }
    if (deepest == nullptr) {
        return checkPhantom(vicinity);
    }
    if (hasJustTurnedAt(vicinity.seen.memory, deepest->collider)) {
        return faultAt(vicinity, FaultKind::Stuck, Symptom::TurnedAgain,
                       length(vicinity.tick.moved()), deepest);
    }
    return vicinity.endsInside(*deepest) &&
                   dot(deepest->outgoing(vicinity.tick), deepest->normal) < -vicinity.noise
               ? std::optional{faultAt(vicinity, FaultKind::WrongNormal, Symptom::StillHeadsIn,
                                       -deepest->atEnd.distance, deepest)}
               : std::nullopt;
}

Fault wrongBounceOff(const Vicinity& vicinity, const Nearby& thing) {
    const Vec2 in = arrivalOf(vicinity);
    const Vec2 out = departureOf(vicinity);
    Fault fault = faultAt(vicinity, FaultKind::WrongBounce, Symptom::LeftAskew, 0, &thing);
    const Vec2 n = fault.trueNormal;
    if (!thing.collider.isPaddle()) {
        fault.expected = mirrored(vicinity, n) + vicinity.pull / 2;
    }
    const bool headsIn = dot(out, n) < -vicinity.noise;
    const bool flippedOneAxis = (in.x * out.x < 0) != (in.y * out.y < 0);
    if (headsIn && thing.isUprightBox() && thing.collider.isObstacle() && flippedOneAxis) {
        fault.kind = FaultKind::WrongNormal;
        fault.symptom = Symptom::WrongSide;
    } else if (headsIn && vicinity.endsInside(thing)) {
        fault.kind = FaultKind::WrongNormal;
        fault.symptom = Symptom::StillHeadsIn;
        fault.distance = -thing.atEnd.distance;
    } else if (length(vicinity.tick.endVelocity) < stoppedSpeed) {
        fault.symptom = Symptom::StoppedDead;
    } else if (!headsIn && !mayChooseSpeed(vicinity) && keepsItsWayAlong(vicinity, n) &&
               dot(in, n) < -vicinity.noise) {
        fault.symptom = Symptom::WrongRestitution;
        fault.distance = std::max(dot(out, n), 0.0) / -dot(in, n);
    }
    return fault;
}

} // namespace

Vec2 mirrored(const Vicinity& vicinity, Vec2 normal) {
    const Vec2 in = arrivalOf(vicinity);
    return in - normal * ((1 + vicinity.parameters.collision.restitution) * dot(in, normal));
}

const Nearby* firstMet(const Vicinity& vicinity) {
    return firstMetThat(vicinity, [](const Nearby&) { return true; });
}

const Nearby* causeOfBounce(const Vicinity& vicinity) {
    return firstMetThat(vicinity,
                        [&](const Nearby& thing) { return accountsForBounce(vicinity, thing); });
}

const Nearby* secondMet(const Vicinity& vicinity, const Nearby& first) {
    const bool maySendAnyWay =
        first.collider.isPaddle() ||
        (first.collider.isSide() && vicinity.parameters.collision.response->actsAtWalls);
    const auto found = std::ranges::find_if(vicinity.things, [&](const Nearby& thing) {
        if (&thing == &first || !thing.inRange || thing.other != nullptr ||
            onlyHoldsItUp(vicinity, first, thing)) {
            return false;
        }
        const bool isMetToo = (thing.closing || vicinity.startsInside(thing)) && !thing.hidden &&
                              facesAnotherWay(first, thing, thing.normal);
        return isMetToo || maySendAnyWay || first.doubtful || !first.entrySeen ||
               thing.velocity != Vec2{} || isMetAfter(vicinity, first, thing);
    });
    return found == vicinity.things.end() ? nullptr : &*found;
}

std::optional<Fault> checkPulledIn(const Vicinity& vicinity) {
    const auto drawsItIn = [&](const Nearby& thing) {
        return thing.other == nullptr && vicinity.startsInside(thing) &&
               degreesBetween(vicinity.kick, -thing.atStart.normal) < 1;
    };
    return !isSteady(vicinity) && std::ranges::any_of(vicinity.things, drawsItIn) &&
                   hasNothingBehind(vicinity)
               ? checkTurnBack(vicinity)
               : std::nullopt;
}

std::optional<Fault> checkLoneBounce(const Vicinity& vicinity) {
    if (isSteady(vicinity) || vicinity.meddled || causeOfBounce(vicinity) != nullptr) {
        return std::nullopt;
    }
    const Nearby* first = firstMet(vicinity);
    if (first == nullptr) {
        return checkTurnBack(vicinity);
    }
    const bool meetsSomethingNew = std::ranges::any_of(vicinity.things, [&](const Nearby& thing) {
        return thing.closing && !thing.hidden && thing.entrySeen;
    });
    if (!meetsSomethingNew && hasJustTurned(vicinity.seen.memory) &&
        vicinity.startsInside(*first)) {
        return checkTurnBack(vicinity);
    }
    return secondMet(vicinity, *first) == nullptr ? std::optional{wrongBounceOff(vicinity, *first)}
                                                  : std::nullopt;
}

} // namespace ponglab
