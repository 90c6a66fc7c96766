// One of `check`'s shots: a few ticks in the user's own court, under the user's own method.
#pragma once

#include "core/study/props.h"
#include "core/timeline/scenario.h"

namespace ponglab {

// A scene's court, sizes and collision code, and nothing else that could move the ball: one ball,
// paddles that stand mid-side, no AI, no speed-up and no props.
Scene provingGroundOf(const Scene& scene);

struct CheckShot {
    Vec2 position;
    Vec2 velocity;
    double tickRate = 0;
    double firstTickRate = 0; // lower than the rest, in an uneven shot
    int ticks = 0;            // it goes on after these while the ball is inside something

    int paddle = nobody;    // the one that it is about
    double paddleAt = 0;    // its center, along its axis
    double paddleSpeed = 0; // signed

    bool takesWholeSteps = false; // see whole_pixels.h

    Props props;

    double firstStep() const { return length(velocity) / firstTickRate; }
};

// Sets a proving ground up for a shot, whatever has happened in it before.
void setUp(Scene& scene, const Scene& ground, const CheckShot& shot);

// One tick of a scene that was set up so.
void tickOfShot(Scene& scene, const CheckShot& shot, Trace& trace);

// From the ball's outline to a collider; negative inside.
double gapBetween(const Scene& scene, const BallSettings& body, Collider collider, int ball = 0);

// "The ball starts at (750, 240) with velocity (100, 200)."
std::string describe(const CheckShot& shot, const Scene& ground);

} // namespace ponglab
