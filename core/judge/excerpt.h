// A moment of a game's log, small enough for a link.
//
// How a log is read depends on all its rows: its timing, its precision, its habits. So an excerpt
// keeps the rows as they were understood, with their verdicts, and not their text.
#pragma once

#include "core/timeline/history.h"

namespace ponglab {

// The rows around a tick of a run that has a log, with what was done to the run up to that tick.
// Its view is on the tick.
Scenario excerptOf(const History& history, Tick tick);

} // namespace ponglab
