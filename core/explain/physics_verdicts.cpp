#include "core/explain/physics_verdicts.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"

namespace ponglab {
namespace {

std::string surfaceOf(const Fault& fault, const Parameters& parameters) {
    return fault.collider ? nameOf(*fault.collider, parameters) : translated("other ball");
}

// Of an upright box. A circle has none, and a turned box's sides lean.
bool isAtCornerOfBox(const Fault& fault, const Parameters& parameters) {
    const int index = fault.collider ? fault.collider->obstacle() : nobody;
    const Vec2 n = fault.trueNormal;
    if (index == nobody || index >= parameters.obstacles.count()) {
        return fault.collider && fault.collider->bit() != 0 && n.x != 0 && n.y != 0;
    }
    const Vec2 axis = parameters.obstacles.outline(index).axis;
    return parameters.obstacles[index].shape == ObstacleShape::Box &&
           std::abs(dot(n, axis) * cross(n, axis)) > 1e-9;
}

std::string wrongSide(const Fault& fault, const Parameters& parameters) {
    const Vec2 change =
        fault.outgoing - fault.incoming - parameters.gravity * parameters.tickLength();
    const Axis flipped = std::abs(change.x) > std::abs(change.y) ? Axis::X : Axis::Y;
    return phrase("{}, where n = {}. That calls for reversing v{}, but v{} was reversed, so it "
                  "heads on in. {}",
                  trueTouch(fault, parameters), showPair(fault.trueNormal, 2),
                  nameOf(other(flipped)), nameOf(flipped), velocityChange(fault));
}

std::string flippedTwice(const Fault& fault, const Parameters& parameters) {
    const std::string brick = surfaceOf(fault, parameters);
    return fault.claimed
               ? phrase("The ball is {} deep in one {}, and reaches over the seam into the next. "
                        "The method bounced it off each, and the second flip undid the first.",
                        showLength(fault.distance), brick)
               : phrase("The ball is {} deep in one {}, reaches over the seam into the next, and "
                        "flies on. If each of the two flips it, the second flip undoes the first.",
                        showLength(fault.distance), brick);
}

std::string bothVelocities(const Fault& fault, const OtherBall& other) {
    return phrase("Their velocities went from {} and {} to {} and {}.", showPair(fault.incoming),
                  showPair(other.incoming), showPair(fault.outgoing), showPair(other.outgoing));
}

std::string changedMomentum(const Fault& fault, const OtherBall& other, int otherIndex,
                            const Parameters& parameters) {
    const double m1 = parameters.balls[fault.ball].mass;
    const double m2 = parameters.balls[otherIndex].mass;
    const Vec2 pull = parameters.gravity * parameters.tickLength();
    return phrase("The two balls, of masses {} and {}, came with a momentum of {} and left with "
                  "{}. What one gains, the other must lose.",
                  showNumber(m1), showNumber(m2),
                  showPair((fault.incoming + pull) * m1 + (other.incoming + pull) * m2),
                  showPair(fault.outgoing * m1 + other.outgoing * m2));
}

std::string wrongRestitution(const Fault& fault, const Parameters& parameters) {
    const std::string e = showNumber(parameters.collision.restitution);
    const std::string ratio = showFixed(fault.distance, 2);
    if (fault.other && fault.distance < 0) {
        return phrase("The two balls are still closing after their bounce. They must part {} times "
                      "as fast as they closed. {}",
                      e, bothVelocities(fault, *fault.other));
    }
    if (fault.other) {
        return phrase("The two balls parted {} times as fast as they closed, but the restitution "
                      "is {}. {}",
                      ratio, e, bothVelocities(fault, *fault.other));
    }
    return phrase("The ball left the {} {} times as fast as it closed on it, but the restitution "
                  "is {}. {}",
                  surfaceOf(fault, parameters), ratio, e, velocityChange(fault));
}

std::string offTheArc(const Fault& fault, const Parameters& parameters) {
    const Vec2 pull = parameters.gravity * parameters.tickLength();
    const Vec2 change = fault.outgoing - fault.incoming;
    if (length(change - pull) > 0.02 * length(pull)) {
        return phrase("With nothing near, the ball's velocity changed by {}, but g Δt is {}.",
                      showPair(change), showPair(pull));
    }
    return phrase("With nothing near, the ball moved by {}. Under gravity it must move by between "
                  "v Δt = {} and (v + g Δt) Δt = {}.",
                  showPair(fault.moved), showPair(fault.step),
                  showPair(fault.step + pull * parameters.tickLength()));
}

} // namespace

std::string trueTouch(const Fault& fault, const Parameters& parameters) {
    const std::string collider =
        surfaceOf(fault, parameters) +
        (isAtCornerOfBox(fault, parameters) ? translated("'s corner") : "");
    if (!fault.exact) {
        return phrase("The ball had met the {} before this tick", collider);
    }
    const double share = fault.exact->time * parameters.tickRate;
    return share <= 1 ? phrase("The ball met the {} {}% into this tick", collider,
                               showFixed(100 * share, 0))
                      : phrase("The ball would have met the {} in the next tick", collider);
}

std::string velocityChange(const Fault& fault) {
    return phrase("Its velocity went from {} to {}.", showPair(fault.incoming),
                  showPair(fault.outgoing));
}

std::string rightBounce(const Fault& fault) {
    if (fault.neighbor) {
        return " " + translated("The method bounced it off the neighbor, at a side or corner that "
                                "is buried in the seam between the two.");
    }
    return fault.expected ? " " + phrase("A bounce along n = {} gives {}.",
                                         showPair(fault.trueNormal, 2), showPair(*fault.expected))
                          : "";
}

std::string explainAtObstacle(const Fault& fault, const Parameters& parameters) {
    const std::string thing = surfaceOf(fault, parameters);
    const std::string distance = showLength(fault.distance);
    switch (fault.symptom) {
    case Symptom::WrongSide:
        return wrongSide(fault, parameters) + (fault.neighbor ? rightBounce(fault) : "");
    case Symptom::FlippedTwice: return flippedTwice(fault, parameters);
    case Symptom::CutCorner:
        return phrase("{}, and cut {} deep through the corner. It was clear at both ends of its "
                      "step of {}, so a test of those places finds nothing.",
                      trueTouch(fault, parameters), distance, showLength(length(fault.moved)));
    case Symptom::HitEmptyCorner:
        return phrase("The ball turned while it was {} clear of the {}. Only the upright boxes "
                      "around the two overlap, at a corner that is empty.",
                      distance, thing);
    default: return phrase("The {} took a hit, but the ball was {} clear of it.", thing, distance);
    }
}

std::string explainBetweenBalls(const Fault& fault, const Parameters& parameters) {
    const std::string gain = showFixed(100 * fault.distance, fault.distance < 0.1 ? 1 : 0);
    if (!fault.other || !fault.collider) {
        return fault.symptom == Symptom::GainedEnergy
                   ? phrase("The balls that met here left with {}% more energy than they came "
                            "with. No bounce can add any.",
                            gain)
                   : phrase("The balls that met here left with another momentum than they came "
                            "with, though they touched only each other. {}",
                            velocityChange(fault));
    }
    const OtherBall& other = *fault.other;
    switch (fault.symptom) {
    case Symptom::Clings:
        return phrase("The two balls overlapped by {}, but were already parting at {} px/s. They "
                      "were bounced all the same, which turned them back toward each other.",
                      showLength(fault.distance),
                      showNumber(dot(fault.incoming - other.incoming, fault.trueNormal)));
    case Symptom::PushedAskew:
        return phrase("Two balls can push each other only along their line of centers, n = {}. "
                      "This push was {}° off it. {}",
                      showPair(fault.trueNormal, 2), showFixed(fault.distance, 0),
                      bothVelocities(fault, other));
    case Symptom::ChangedMomentum:
        return changedMomentum(fault, other, fault.collider->ball(), parameters);
    default:
        return phrase("The two balls left with {}% more energy than they came with. No bounce can "
                      "add any. {}",
                      gain, bothVelocities(fault, other));
    }
}

std::string explainFall(const Fault& fault, const Parameters& parameters) {
    const std::string floor = surfaceOf(fault, parameters);
    const std::string distance = showLength(fault.distance);
    switch (fault.symptom) {
    case Symptom::IgnoredGravity:
        return phrase("The ball's velocity stayed at {}. Gravity must add g Δt = {} to it in each "
                      "tick.",
                      showPair(fault.incoming),
                      showPair(parameters.gravity * parameters.tickLength()));
    case Symptom::OffTheArc: return offTheArc(fault, parameters);
    case Symptom::WrongRestitution: return wrongRestitution(fault, parameters);
    case Symptom::GainedHeight:
        return fault.bounces > 1
                   ? phrase("Over its last {} bounces the ball has gained at least {} of height. "
                            "It can never rise higher than it fell from.",
                            fault.bounces, distance)
                   : phrase("This bounce off the {} gives the ball at least {} more height than "
                            "it fell from. {}",
                            floor, distance, velocityChange(fault));
    case Symptom::Sinks:
        return phrase("The ball has sunk {} into the {}, and is too slow to get out. Gravity takes "
                      "it deeper, and nothing puts it back.",
                      distance, floor);
    default:
        return phrase("The ball still hops {} high on the {}, no lower than {} bounces ago. With a "
                      "restitution of {} it should be coming to rest.",
                      distance, floor, fault.bounces, showNumber(parameters.collision.restitution));
    }
}

} // namespace ponglab
