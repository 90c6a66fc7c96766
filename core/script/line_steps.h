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
    int obstacle = nobody; // that it is about, by its place in the call's list
    Vec2 otherPosition;    // in `collide`
    Vec2 otherVelocity;
};

// A loop over hundreds of bricks would fill the list of steps before it came to the one that
// matters. So its rounds are told only for the obstacles near the ball, which these are, and where
// a line does something.
std::vector<bool> obstaclesToTell(const Call& call);

// In place of the other rounds.
void addFarRounds(Trace& trace, const Call& call);

void addLineStep(Trace& trace, const Call& call, LineRun line);

// Keeps it within reach of the court, and its text plain.
void addDrawing(Trace& trace, Drawing drawing);

} // namespace ponglab::script
