// One thing near a ball, and how the ball's free flight would have met it. Everything is seen from
// that thing, so a wall, a paddle, an obstacle and another ball are all a shape that stands still.
#pragma once

#include "core/geometry/motion.h"
#include "core/referee/together/together.h"

namespace ponglab {

// Code that tests after its move finds another normal on a curve than that of the first touch. Any
// between the two is right.
struct NormalFan {
    Vec2 first; // these run from x toward y
    Vec2 last;

    void widen(Vec2 normal);
    Vec2 nearestTo(Vec2 direction) const;
};

struct Nearby {
    ColliderId collider;
    Shape solid; // as the tick found it
    Shape shape; // the same, grown by the ball
    Vec2 velocity;
    const BallSeen* other = nullptr; // if it is a ball

    Motion course; // the ball's, if nothing had turned it
    Separation atStart{};
    Vec2 end; // where the ball was left
    Separation atEnd{};

    bool inRange = false;  // it may have had a part in the tick, if only after another bounce
    bool inReach = false;  // the ball touches it, or would within a tick of this one
    bool closing = false;  // and heads into it
    bool hidden = false;   // but only by a way that leads through its neighbor
    bool gone = false;     // this ball has broken it
    bool doubtful = false; // another ball has, nobody knows when

    bool entrySeen = false; // false if the ball came in before its last turn
    double time = 0;        // of the first touch; negative if that was in the tick before
    Vec2 normal;
    NormalFan normals;

    bool isBox() const { return solid.box.half != Vec2{}; }
    bool isUprightBox() const { return isBox() && !solid.isTurned(); }
    double closingSpeed() const { return -dot(course.after(time).velocity, normal); }
    Vec2 outgoing(const ObservedTick& tick) const {
        return tick.endVelocity - (other == nullptr ? velocity : other->tick.endVelocity);
    }
};

// A ball, and all that is near it.
struct Vicinity {
    const Parameters& parameters;
    const BallSeen& seen;
    const ObservedTick& tick = seen.tick;
    const BallSettings& body = parameters.balls[seen.ball];

    Vec2 pull = parameters.gravity * tick.duration;           // what gravity adds to a velocity
    Vec2 kick = tick.endVelocity - tick.startVelocity - pull; // and what else did

    // A bounce may come before gravity's pull or after it, which blurs speeds and places.
    double noise = 2 * length(pull) + 1e-6;
    double margin = 0.02 + 1.5 * length(pull) * tick.duration;

    std::vector<Nearby> things;
    bool meddled = false; // a rule of the game may have changed its velocity
    BallSet company = 0;  // the balls, itself too, that may have passed a blow to each other

    bool touchesAtStart(const Nearby& thing) const { return thing.atStart.distance <= margin; }
    bool startsInside(const Nearby& thing) const { return thing.atStart.distance < -margin; }
    bool endsInside(const Nearby& thing) const { return thing.atEnd.distance < -margin; }
    bool reachesAnything() const { return std::ranges::any_of(things, &Nearby::inReach); }
};

inline bool hasJustTurned(const RefereeMemory& memory) {
    return memory.turnedAt != 0 || memory.turnedOff != nobody;
}

// A wall, as a box that has no end in sight.
Shape slabBeyond(const Court& court, Side side);

// `topSpeed` is the most that any ball can have passed on to it.
void findNearby(Vicinity& vicinity, const TickSeen& seen, double topSpeed);

// Whether two things are boxes whose sides run the same ways, as in a wall of bricks.
bool areAligned(const Nearby& one, const Nearby& another);

// Where a course first comes within a margin of a thing.
std::optional<Entry> entryWithin(const Nearby& thing, double margin, const Motion& course,
                                 double within);

// The true first touch, if it is in this tick or the next.
std::optional<Contact> trueTouchOf(const Vicinity& vicinity, const Nearby& thing);

// The side on which the ball's own box first touches an upright box. Zero if it does not.
Vec2 sideMetAsABox(const Vicinity& vicinity, const Nearby& thing);

} // namespace ponglab
