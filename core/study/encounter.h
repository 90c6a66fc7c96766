// A ball's straight way toward one thing, as that thing sees it.
#pragma once

#include "core/study/check_shot.h"

namespace ponglab {

struct Encounter {
    Shape reach; // the thing, grown by the ball
    Vec2 start;
    Vec2 step;
    double radius = 0; // the ball's, or the smaller of two
    int ticks = 0;

    Vec2 at(double tick) const { return start + step * tick; }
    double gapAtStart() const { return separation(reach, start).distance; }

    // Its time is in ticks. It may be up to two after the shot, since a bounce may come early.
    std::optional<Impact> impact(double margin = 0) const;

    // It passes near by, and so far off that even its box is clear.
    bool isNearMiss() const;

    // At a round thing. A test that comes one step late still finds the ball heading in.
    bool isSolid(const Impact& hit) const;

    // Degrees between the true normal and the line of centers, within a step of the touch.
    double leewayOf(const Impact& hit) const;
};

// With the shot's second ball, or else with one of its obstacles.
Encounter encounterOf(const Scene& ground, const CheckShot& shot, int obstacle = 0);

} // namespace ponglab
