// The parts that the classic methods have in common: move first and ask afterward, test the walls
// one axis at a time, and the patches. Nothing here rescues a ball that a method has lost.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// A classic method is one step, which takes a ball on to a time within the tick.
using ClassicStep = void (*)(Flight& flight, double time);

// Each asks whether the ball, where it now is, hits one thing. True if it has bounced the ball.
using PaddleTest = bool (*)(Flight& flight, Collider collider, Box paddle);
using ObstacleTest = bool (*)(Flight& flight, Collider collider, const Shape& outline);

// Takes one step for each substep.
void flyInSteps(Flight& flight, ClassicStep step);

// The usual step: move, add gravity, and test the walls, the paddles and the obstacles.
void moveThenTest(Flight& flight, double time, PaddleTest testPaddle, ObstacleTest testObstacle);

// The time within the tick at which a substep ends, counting from 1.
double endOfSubstep(const Flight& flight, int substep);

// Bounces the ball off each wall that its edge would be at or past, were its center at `position`.
bool testWalls(Flight& flight, Vec2 position);

// The direction check, if it is on: a ball that is already leaving the surface must not bounce.
bool passesDirectionCheck(const Flight& flight, Collider collider, Vec2 normal);

// The nudge, if it is on: the ball is shifted a fixed way along the normal.
void nudgeAway(Flight& flight, Collider collider, Vec2 point, Vec2 normal);

// Bounces off a paddle or an obstacle, and then snaps and nudges the ball along the normal if those
// patches are on.
void bounceAndPatch(Flight& flight, Collider collider, Vec2 point, Vec2 normal);

// Negates the velocity across the paddle, wherever the ball hit it. False if the direction check
// forbids it.
bool bounceAcross(Flight& flight, Collider collider, Box paddle);

// The same for a brick, on an axis of the method's choice.
bool negateOn(Axis axis, Flight& flight, Collider collider, Box brick);

} // namespace ponglab
