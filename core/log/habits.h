// What a game usually does, as its ordinary flights and bounces show. core/judge fits these, and
// then holds each tick to them. Its anchors, units and walls are among its Conventions.
#pragma once

#include "core/model/collider.h"
#include "core/model/conventions.h"

namespace ponglab {

enum class Rounding : std::uint8_t {
    None,
    Even, // its steps are whole, and as long one way as the other
    Down, // its positions lose their fractions, so it is faster toward the smaller numbers
};

struct Habits {
    double timeScale = 1;          // a step is this many times v Δt
    bool ignoresFrameTime = false; // a step is as long in a slow frame as in a quick one
    bool velocityMisleads = false; // the velocity that it prints is not the one that it moves by
    bool wholePixels = false;
    Rounding rounding = Rounding::None;

    bool testsFirst = false; // and moves afterward
    bool snapsAtWalls = false;
    bool snapsAtPaddles = false;
    bool waitsToServe = false;
    bool meetsUnseen = false; // it bounces off things that the log does not show

    // By collider: the gap from the ball's edge at which it really turns the ball. It is negative
    // for one that lets the ball in, and 0 where a step explains the difference.
    std::array<double, sidesAndPaddles> reach{};
    double endReach = 0; // how far beside its ends a paddle has turned the ball

    // If the anchors are in doubt: how each other reading moves the ball against the paddles.
    std::vector<Vec2> rivalShifts;
    std::vector<Vec2> rivalBallShifts; // and against the court

    bool hasObstacles = false; // it prints some
    bool tellsGoing = false;   // and says when each goes
    Anchor brickAnchor = Anchor::Center;
    bool ballsMeet = false;
    double restitution = 1; // of the floor
};

} // namespace ponglab
