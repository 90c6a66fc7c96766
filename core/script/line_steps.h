// The lines that ran in a call, as steps of the trace.
#pragma once

#include "core/script/call.h"

namespace ponglab::script {

struct LineRun {
    CodeLine code;
    std::optional<bool> answer; // of its condition
    int paddle = nobody;        // that it is about
    Vec2 position;              // the ball's, after the line
    Vec2 velocity;
};

void addLineStep(Trace& trace, const Call& call, LineRun line);

// Keeps it within reach of the court, and its text plain.
void addDrawing(Trace& trace, Drawing drawing);

} // namespace ponglab::script
