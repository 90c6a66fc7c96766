// The questions that judgeTogether asks. Each gives a fault, or nothing.
#pragma once

#include "core/referee/together/nearby.h"

namespace ponglab {

// A speed may be off by this share, as under a little friction.
inline constexpr double speedTolerance = 0.02;

// A fault with all that is plain to see filled in.
Fault faultAt(const Vicinity& vicinity, FaultKind kind, Symptom symptom, double distance,
              const Nearby* thing = nullptr);

// It did not bounce, unless as faintly as a ball that lies on something.
bool isSteady(const Vicinity& vicinity);

// A bounce only pushes. So a ball that was sent some way must have had something behind it.
bool hasNothingBehind(const Vicinity& ball);

// open_flight.cpp: with nothing in reach.

// Where in the tick gravity's pull was added, if the ball ends where a flight can: 0 for after the
// move, 1 for before it, and ½ for the parabola.
std::optional<double> shareOfPull(const Vicinity& vicinity);

bool fliesFreely(const Vicinity& vicinity);

// What the code must have thought it hit, if the ball turned. It may be null even so.
const Nearby* phantomOf(const Vicinity& vicinity);
std::optional<Fault> checkPhantom(const Vicinity& vicinity);
std::optional<Fault> checkOpenFlight(const Vicinity& vicinity);
std::optional<Fault> checkStrikes(const Vicinity& vicinity, const ObstacleHits* hits);

// lone_bounce.cpp: at walls, paddles and obstacles.

// The velocity that the scene's restitution gives.
Vec2 mirrored(const Vicinity& vicinity, Vec2 normal);

// The surface that the ball heads into first, and the first that accounts for its new velocity.
const Nearby* firstMet(const Vicinity& vicinity);
const Nearby* causeOfBounce(const Vicinity& vicinity);

// What a right bounce off one thing may send the ball into, or what else it meets.
const Nearby* secondMet(const Vicinity& vicinity, const Nearby& first);

std::optional<Fault> checkLoneBounce(const Vicinity& vicinity);

// What can be told of a surface even among other balls: it never draws a ball in.
std::optional<Fault> checkPulledIn(const Vicinity& vicinity);

// passing.cpp: where it should have bounced.

// `partner` is the other's vicinity, if the thing is a ball.
std::optional<Fault> checkPassing(const Vicinity& vicinity, const Nearby& thing,
                                  const Vicinity* partner);
std::optional<Fault> checkWalls(const Vicinity& vicinity);
bool sinksInto(const Vicinity& vicinity, const Nearby& wall);
std::optional<Fault> checkLeap(const Vicinity& vicinity);

// meeting_balls.cpp

// `thing` is the second ball, as the first sees it.
std::optional<Fault> checkPair(const Vicinity& first, const Vicinity& second, const Nearby& thing);
// `thing` is a ball. This holds in any crowd, and beside any surface.
std::optional<Fault> checkPulledBack(const Vicinity& vicinity, const Nearby& thing,
                                     const Vicinity& partner);
std::optional<Fault> checkCrowd(std::span<const Vicinity* const> crowd);

// own_account.cpp

// Nothing, if the report shows that the referee has guessed wrong.
std::optional<Fault> withOwnAccount(Fault fault, const Vicinity& vicinity,
                                    const MethodReport& report);

// height.cpp: under gravity. These also fill in their parts of the next memory.

std::optional<Fault> checkHeight(const Vicinity& vicinity, RefereeMemory& next);
std::optional<Fault> checkSupport(const Vicinity& vicinity, RefereeMemory& next);

} // namespace ponglab
