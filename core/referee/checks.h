// One question for each way in which a tick can go wrong. Each gives a fault, or nothing.
#pragma once

#include "core/referee/evidence.h"

namespace ponglab {

// A flight that is off by less than this, in px, would show as 0.00.
inline constexpr double leastDrift = 0.01;

// About one surface. The first of these that finds a fault has the last word on it.
std::optional<Fault> checkRepeatedTurn(const Evidence& evidence, const Encounter& encounter);
std::optional<Fault> checkWayOfLeaving(const Evidence& evidence, const Encounter& encounter);
std::optional<Fault> checkPressing(const Evidence& evidence, const Encounter& encounter);
std::optional<Fault> checkOverlap(const Evidence& evidence, const Encounter& paddle);
std::optional<Fault> checkCrossing(const Evidence& evidence, const Encounter& paddle);

std::optional<Fault> checkEscape(const Evidence& evidence, const Encounter& wall);

// About the ball alone, likewise.
std::optional<Fault> checkTurnInTheOpen(const Evidence& evidence);
std::optional<Fault> checkStandingStill(const Evidence& evidence);
std::optional<Fault> checkFlight(const Evidence& evidence);

// A fault with all that is plain to see filled in.
Fault faultOf(const Evidence& evidence, FaultKind kind, Symptom symptom, double distance,
              const Encounter* encounter = nullptr);

// Only a step that is longer than the paddle is thick can jump it.
FaultKind kindOfPassage(const Parameters& parameters, int paddle, double step);

bool standsStill(const RefereeRules& rules, const ObservedTick& tick);

} // namespace ponglab
