// Where would the ball have gone if no paddle had turned it, and what would it have met?
//
// The referee looks two ticks ahead, since a bounce may be noticed one tick early.
#pragma once

#include "core/referee/observation.h"

namespace ponglab {

// A straight piece of a course. Times count from the tick's start.
struct Leg {
    double start = 0;
    double end = 0;
    Vec2 position; // at its start
    Vec2 velocity;

    Vec2 at(double time) const { return position + velocity * (time - start); }
};

// At most four legs. A ball that needs more is too fast for its court to be followed.
struct Course {
    std::array<Leg, 4> legs;
    int count = 0;

    Vec2 at(double time) const;
};

Course straightCourse(const ObservedTick& tick);
Course courseOffWalls(const RefereeRules& rules, const ObservedTick& tick);

// The straight line from where the ball was seen to where it was seen next.
Course chordOf(const ObservedTick& tick);

// The first touch of a paddle on a course, for a ball that is larger by `margin` all round.
std::optional<Contact> touchOnCourse(const RefereeRules& rules, const Course& course, int paddle,
                                     const PaddleMove& move, double margin);

// From the ball's edge to a surface, at a time in the tick. Negative when they overlap.
Separation gapTo(const RefereeRules& rules, const ObservedTick& tick, Collider collider,
                 Vec2 center, double time);

} // namespace ponglab
