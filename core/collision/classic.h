// The parts that the classic methods have in common: move first and ask afterward, test the walls
// one axis at a time, and the four patches. Nothing here rescues a ball that a method has lost.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Asks whether the ball, where it now is, hits one paddle, and bounces it if so.
using PaddleTest = void (*)(Flight& flight, Collider collider, Box paddle);

// For each substep: move, test the walls, test each paddle.
void moveThenTest(Flight& flight, PaddleTest test);

// The time within the tick at which a substep ends, counting from 1.
double endOfSubstep(const Flight& flight, int substep);

// Bounces the ball off each wall that its edge would be at or past, were its center at `position`.
bool testWalls(Flight& flight, Vec2 position);

// The direction check, if it is on: a ball that is already leaving the surface must not bounce.
bool passesDirectionCheck(const Flight& flight, Collider collider, Vec2 normal);

// The snap, if it is on: the ball is put just against the surface that it has bounced off.
void snapToSurface(Flight& flight, Collider collider, Vec2 point, Vec2 normal);

// Bounces, and then snaps and nudges the ball along the normal if those patches are on.
void bounceOffPaddle(Flight& flight, Collider collider, Vec2 point, Vec2 normal);

// Negates the velocity across the paddle, wherever the ball hit it. False if the direction check
// forbids it.
bool bounceAcross(Flight& flight, Collider collider, Box paddle);

} // namespace ponglab
