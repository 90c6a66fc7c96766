// A shot in someone's game, as a run that the Lab can show and save. It holds only numbers.
#pragma once

#include "core/exam/shot_faults.h"
#include "core/timeline/scenario.h"

namespace ponglab::probe {

// Its view is on the fault, or else on the ball's arrival.
Scenario recordingOf(const ShotReading& shot, const std::optional<ShotFault>& fault,
                     const std::string& title);

// The first lines of a log of the game, and the row for a frame that watches the rig's numbers. The
// row is empty while the game has no ball.
std::string logHeaderOf(const Pitch& pitch);
std::string logRowOf(const Pitch& pitch, const GameFrame& frame, Tick tick);

} // namespace ponglab::probe
