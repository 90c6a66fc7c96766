#include "core/referee/together/findings.h"

namespace ponglab {

Fault faultAt(const Vicinity& vicinity, FaultKind kind, Symptom symptom, double distance,
              const Nearby* thing) {
    const ObservedTick& tick = vicinity.tick;
    Fault fault{.kind = kind,
                .symptom = symptom,
                .ball = vicinity.seen.ball,
                .position = tick.to,
                .distance = distance,
                .moved = tick.moved(),
                .step = tick.step(),
                .incoming = tick.startVelocity,
                .outgoing = tick.endVelocity};
    if (thing == nullptr) {
        return fault;
    }
    fault.collider = thing->collider;
    fault.exact = trueTouchOf(vicinity, *thing);
    fault.trueNormal = fault.exact ? fault.exact->normal : thing->normal;
    if (thing->other != nullptr) {
        const ObservedTick& other = thing->other->tick;
        fault.other = {other.from, other.to, other.startVelocity, other.endVelocity};
    }
    return fault;
}

bool isSteady(const Vicinity& vicinity) {
    const double friction = speedTolerance * length(vicinity.tick.startVelocity);
    return length(vicinity.kick) <= vicinity.noise + friction;
}

bool hasNothingBehind(const Vicinity& ball) {
    const auto travelOf = [&](const ObservedTick& tick) {
        return length(tick.moved()) + length(tick.step()) + ball.margin;
    };
    return !ball.meddled && length(ball.kick) > ball.noise &&
           std::ranges::none_of(ball.things, [&](const Nearby& thing) {
               const double reach =
                   travelOf(ball.tick) + (thing.other != nullptr
                                              ? travelOf(thing.other->tick)
                                              : 2 * length(thing.velocity) * ball.tick.duration);
               return (thing.inReach || thing.atStart.distance <= reach) &&
                      std::min(degreesBetween(ball.kick, thing.atStart.normal),
                               degreesBetween(ball.kick, thing.atEnd.normal)) < 100;
           });
}

} // namespace ponglab
