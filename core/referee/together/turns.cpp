#include "core/referee/together/turns.h"

#include "core/referee/together/findings.h"

namespace ponglab {
namespace {

// The same for each of the two, so that both get a contact.
bool pushedEachOther(const Vicinity& vicinity, const Nearby& thing) {
    const Vicinity other{vicinity.parameters, *thing.other};
    const bool met = vicinity.touchesAtStart(thing) || thing.closing;
    const auto isPushed = [&](const Vicinity& one) {
        return std::abs(dot(one.kick, thing.normal)) > one.noise && !isSteady(one);
    };
    const bool pushedApart = dot(vicinity.kick, thing.normal) >= -vicinity.noise &&
                             dot(other.kick, thing.normal) <= vicinity.noise;
    return met && (isPushed(vicinity) || isPushed(other)) &&
           (pushedApart || std::popcount(vicinity.company) == 2) &&
           (!fliesFreely(vicinity) || vicinity.touchesAtStart(thing)) &&
           (!fliesFreely(other) || vicinity.touchesAtStart(thing));
}

// A glancing bounce changes less than friction may, but it does so along the normal.
bool isGrazedBy(const Vicinity& vicinity, const Nearby& thing) {
    return length(vicinity.kick) > vicinity.noise &&
           degreesBetween(vicinity.kick, thing.normals.nearestTo(vicinity.kick)) < 1;
}

const Nearby* deepestAtStart(const Vicinity& vicinity) {
    const auto found = std::ranges::min_element(
        vicinity.things, {}, [](const Nearby& thing) { return thing.atStart.distance; });
    return found != vicinity.things.end() && vicinity.touchesAtStart(*found) ? &*found : nullptr;
}

void addLoneTurns(const Vicinity& vicinity, std::vector<const Nearby*>& turns) {
    const Nearby* cause = causeOfBounce(vicinity);
    const Nearby* first = cause != nullptr ? cause : firstMet(vicinity);
    if (isSteady(vicinity)) {
        if (first != nullptr && isGrazedBy(vicinity, *first)) {
            turns.push_back(first);
        }
        return;
    }
    if (first == nullptr) {
        const Nearby* touched = deepestAtStart(vicinity);
        if (const Nearby* thing = touched != nullptr ? touched : phantomOf(vicinity);
            thing != nullptr && !vicinity.meddled) {
            turns.push_back(thing);
        }
        return;
    }
    turns.push_back(first);
    // What the first bounce leaves unexplained must push the ball away from the second.
    const Nearby* second = cause == nullptr ? secondMet(vicinity, *first) : nullptr;
    if (second != nullptr &&
        second->atEnd.distance <= length(vicinity.tick.endVelocity) * vicinity.tick.duration &&
        dot(vicinity.tick.endVelocity - mirrored(vicinity, first->normal), second->atEnd.normal) >
            vicinity.noise) {
        turns.push_back(second);
    }
}

void remember(const Vicinity& vicinity, const Nearby& thing, const Nearby* turn,
              RefereeMemory& next) {
    const RefereeMemory& memory = vicinity.seen.memory;
    const bool paddle = thing.collider.isPaddle();
    // A ball that leaves a wall of bricks at a slant goes from one into the next.
    const bool goesOn =
        vicinity.startsInside(thing) &&
        (paddle ? memory.paddle == thing.collider.paddle()
                : memory.other == thing.collider.index ||
                      (thing.other == nullptr && ColliderId{memory.other}.isObstacle()));
    Vec2 normal = goesOn ? (paddle ? memory.entryNormal : memory.otherNormal) : thing.normal;
    if (turn != nullptr && turn->entrySeen && (turn == &thing || areAligned(*turn, thing))) {
        normal = turn->normal;
    }
    const bool bounced =
        turn != nullptr ||
        (goesOn ? (paddle ? memory.bounced : memory.otherBounced) : !thing.entrySeen);
    (paddle ? next.paddle : next.other) = paddle ? thing.collider.paddle() : thing.collider.index;
    (paddle ? next.entryNormal : next.otherNormal) = normal;
    (paddle ? next.bounced : next.otherBounced) = bounced;
}

} // namespace

std::vector<const Nearby*> thingsTurnedAt(const Vicinity& vicinity) {
    std::vector<const Nearby*> turns;
    if (std::has_single_bit(vicinity.company)) {
        addLoneTurns(vicinity, turns);
        return turns;
    }
    Vec2 fixedNormal; // the bricks of one wall count once
    for (const Nearby& thing : vicinity.things) {
        if (thing.other != nullptr) {
            if (pushedEachOther(vicinity, thing)) {
                turns.push_back(&thing);
            }
        } else if (thing.closing && !thing.hidden && thing.closingSpeed() > vicinity.noise &&
                   dot(vicinity.kick, thing.normal) > thing.closingSpeed() / 2 + vicinity.noise &&
                   dot(fixedNormal, thing.normal) < 0.9) {
            turns.push_back(&thing);
            fixedNormal = thing.normal;
        }
    }
    if (const Nearby* phantom = vicinity.reachesAnything() ? nullptr : phantomOf(vicinity);
        phantom != nullptr && std::popcount(vicinity.company) == 2) {
        turns.push_back(phantom);
    }
    return turns;
}

Contact contactWith(const Vicinity& vicinity, const Nearby& thing) {
    const ObservedTick& tick = vicinity.tick;
    std::optional<Contact> contact = trueTouchOf(vicinity, thing);
    if (contact && contact->time <= tick.duration) {
        const Motion back = Motion{tick.to, tick.endVelocity, vicinity.parameters.gravity}.after(
            contact->time - tick.duration);
        if (length(back.position - contact->center) < 0.01) {
            contact->outgoing = back.velocity;
            return *contact;
        }
    }
    return {.ball = vicinity.seen.ball,
            .collider = thing.collider,
            .time = tick.duration,
            .center = tick.to,
            .point = separation(thing.solid, thing.end).point + tick.to - thing.end,
            .normal = thing.inReach ? thing.normal : thing.atEnd.normal,
            .surfaceVelocity = thing.other != nullptr ? thing.velocity + vicinity.pull : Vec2{},
            .incoming = tick.startVelocity + vicinity.pull,
            .outgoing = tick.endVelocity};
}

RefereeMemory memoryOfTurns(const Vicinity& vicinity, std::span<const Nearby* const> turns) {
    RefereeMemory next{.stood = vicinity.tick.moved() == Vec2{} && vicinity.tick.step() != Vec2{}};
    for (const Nearby* turn : turns) {
        next.turnedAt |= turn->collider.bit();
        next.turnedOff = turn->collider.bit() == 0 ? turn->collider.index : next.turnedOff;
    }
    const Nearby* deepest = nullptr;
    for (const Nearby& thing : vicinity.things) {
        next.sankInto |= sinksInto(vicinity, thing) ? thing.collider.bit() : 0;
        const bool turned = std::ranges::count(turns, &thing) > 0;
        if (thing.collider.isPaddle() && (turned || vicinity.endsInside(thing))) {
            remember(vicinity, thing, turned ? &thing : nullptr, next);
        } else if (thing.collider.bit() == 0 && vicinity.endsInside(thing) && !thing.gone &&
                   (deepest == nullptr || thing.atEnd.distance < deepest->atEnd.distance)) {
            deepest = &thing;
        }
        // In a crowd it may not be plain which ball turned it, though one of them did.
        if (!hasJustTurned(next) && thing.other != nullptr && !isSteady(vicinity) &&
            holds(vicinity.company, thing.other->ball)) {
            next.turnedOff = thing.collider.index;
        }
    }
    if (deepest != nullptr) {
        const auto turn = std::ranges::find_if(
            turns, [](const Nearby* each) { return each->collider.bit() == 0; });
        remember(vicinity, *deepest, turn == turns.end() ? nullptr : *turn, next);
    }
    return next;
}

} // namespace ponglab
