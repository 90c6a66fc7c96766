// Code to try a cure on, as a script that the Lab can run: someone's own script with the cure
// around it, or a fitted game with the cure's lines in their place.
#pragma once

#include "core/diagnosis/physics_script.h"
#include "core/script/script.h"

namespace ponglab {

// How a game tests and answers one sort of collider.
struct FittedBounce {
    bool checksDirection = false;
    bool snaps = false;
};

// A beginner's Pong or Breakout with a game's habits.
struct FittedGame {
    bool testsFirst = false;
    bool dropsFractions = false;
    bool ignoresFrameTime = false;
    FittedBounce walls;
    FittedBounce paddles;
    std::array<double, sidesAndPaddles>
        reach{};                   // the gap from the ball's edge at which each turns it
    bool testsCenterAlong = false; // a paddle's length, and not the whole ball
    bool hasFarBound = true;       // a ball that is behind a paddle is no hit
    BrickHabit bricks = BrickHabit::Sound;
    bool stopsAtOneBrick = false;
    PairHabit pairs = PairHabit::Sound;
    FallHabit fall = FallHabit::Sound;
};

// The remedies go to all the paddles, all the bricks, all pairs of balls, or the walls across the
// site's axis.
std::string scriptOf(const FittedGame& fitted, const Parameters& parameters, const CureSite& site,
                     const Remedies& remedies);
std::string scriptAround(const Script& own, const Parameters& parameters, const CureSite& site,
                         const Remedies& remedies);

} // namespace ponglab
