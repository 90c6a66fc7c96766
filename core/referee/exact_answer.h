// What would have been right? The exact method, run from the same start, for the picture.
// No verdict rests on it, since it has to assume a response.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

// Adds it to the flown flight's trace.
void addExactAnswer(const Ball& start, const Flight& flown);

// The same for all the flights of a tick at once, since each may change the others.
void addExactAnswers(std::vector<Ball> starts, std::span<const Flight> flown);

} // namespace ponglab
