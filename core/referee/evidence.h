// What can be made out about one tick from outside: which walls and paddles the ball could have
// touched, and at which of them it turned. No verdict is given here.
#pragma once

#include "core/referee/course.h"

namespace ponglab {

// A smaller change of direction in the open, in degrees, may be a curve and no bounce.
inline constexpr double leastTurn = 5;

// The ball and one surface near it.
struct Encounter {
    Collider collider;
    Vec2 surfaceVelocity;
    double startGap = 0;
    double endGap = 0;
    std::optional<Contact> touch; // on the ball's course, in this tick or the next

    bool inReach = false;  // a turn here is at most a tick early or late
    bool turned = false;   // the velocity changed here
    bool reversed = false; // and one of its parts changed sign

    Vec2 entryNormal;           // where the ball first touched; zero if that was not seen
    bool metBefore = false;     // this goes on from the tick before
    bool bouncedBefore = false; // and the ball has turned here since it first touched
};

struct Evidence {
    const RefereeRules& rules;
    const ObservedTick& tick;
    const RefereeMemory& memory;

    std::vector<Encounter>& encounters; // walls first
    Course course;                      // straight, or off the walls: whichever the ball took
    bool courseIsCertain = true;        // false if it met a wall, and then took neither exactly
    Vec2 velocityButForWalls;           // at the tick's end, with the walls' turns undone
    std::optional<Collider> turnedNear; // the nearest, if it turned with nothing in reach

    bool isInside(double gap) const { return gap < -rules.slack; }
    bool touchesInThisTick(const Encounter& encounter) const {
        return encounter.touch && encounter.touch->time <= tick.duration;
    }
};

// `encounters` is only a buffer to fill.
Evidence gatherEvidence(const RefereeRules& rules, const RefereeMemory& memory,
                        const ObservedTick& tick, std::vector<Encounter>& encounters);

// Whether some other surface is close enough to have turned the ball again along a normal. Then a
// second bounce may hide the first.
bool isCrowded(const Evidence& evidence, Collider collider, Vec2 normal);

} // namespace ponglab
