// The referee's findings and the causes of misses, in words.
#pragma once

#include "core/model/catalog.h"
#include "core/model/trace.h"

#include <string>

namespace ponglab {

Choice nameOf(FaultKind kind);
Choice nameOf(MissCause cause);
std::string_view nameOf(ColliderKind kind);

// "left paddle", "top wall", "right goal", "brick", "other ball"
std::string nameOf(ColliderId id, const Parameters& parameters);

// The same where there may be many of a kind: "brick 12", "ball 3".
std::string numberedName(ColliderId id, const Parameters& parameters);

// A sentence or two, with the numbers.
std::string explain(const Fault& fault, const Parameters& parameters);
std::string explain(const Miss& miss, const Parameters& parameters);

// The index of the test that went wrong, or of the decision that did. Nobody if none is listed.
int stepAtFault(const Trace& trace, const Fault& fault);
int stepAtFault(const Trace& trace, const Miss& miss);

// The test that found the time of the tick's first contact. Nobody if there is none.
int timeOfImpactStep(const Trace& trace);

// The step that best stands for a tick: the one at fault, the first response, or else the move.
int keyStep(const Trace& trace);

} // namespace ponglab
