// A script's lines as the math panel tells them, and which of them is to blame for a fault.
#pragma once

#include "core/model/trace.h"

namespace ponglab {

// "ball.x = 780, dt = 0.01666667"
std::string listed(const std::vector<NamedValue>& values);

// In a few words: each comparison with its numbers, or else the values that the line read and set.
std::string summaryOf(const CodeLine& line);

// All that is known of the line, a sentence an item.
std::vector<std::string> detailsOf(const CodeLine& line);

// The line that turned the ball or, if none did, the test that let it through. Nobody if no script
// ran for that ball.
int scriptStepAtFault(const Trace& trace, const Fault& fault);

} // namespace ponglab
