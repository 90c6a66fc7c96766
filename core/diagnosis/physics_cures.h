// Which cures suit a fault at a brick, between two balls, or on a floor under gravity?
#pragma once

#include "core/diagnosis/patient.h"

namespace ponglab {

// Ticks in which a dropped ball has all but stopped bouncing.
inline constexpr Tick longestHopping = 1800;

bool isBeyondPong(const Complaint& complaint);

// At something that gravity keeps bringing the ball back to.
bool isAtAFloor(const Complaint& complaint);

// It is the sum of many bounces, so a cure must come before the first of them.
bool buildsUp(const Fault& fault);

// The ball has the fault, or is what the other ball met.
bool involves(const Fault& fault, int ball);

// Nothing is left of the game's own test and bounce.
bool replacesTheBounce(const CureSite& site, const Remedies& remedies);

// Those of one round are tried together. The smallest changes come first.
std::vector<std::vector<Remedies>> roundsOfCures(const Complaint& complaint, const CureSite& site,
                                                 const Remedies& shorterSteps);

} // namespace ponglab
