// What must happen in a shot? It follows from what the ball truly meets there.
//
//   nothing              it flies straight on, and a goal lets it out
//   a wall               it comes back into the court, at the mirror angle
//   a face               it leaves toward the other side
//   an end or a corner   it gets clear of the paddle, and is still moving
//   only an end          that, and it does not just slide off
#pragma once

#include "core/study/rehearsal.h"

namespace ponglab {

struct Expectation {
    enum class Kind : std::uint8_t {
        FliesOn,
        LeavesByGoal,
        Mirrors,
        IsReturned,
        GetsClear,
        LeavesEnd,
        Anything
    };

    Kind kind = Kind::Anything;
    ColliderId collider;
};

Expectation expectationOf(const Scene& ground, const CheckShot& shot, const Rehearsal& truth);

// The ball is still on its way to what it must meet, so the shot is not over.
bool isUnderWay(const Expectation& expected, const Scene& scene);

// For a shot that is over. `last` is the ball as it was before any goal.
std::optional<Fault> shortfallOf(const Expectation& expected, const CheckShot& shot,
                                 const Scene& scene, const Ball& last);

} // namespace ponglab
