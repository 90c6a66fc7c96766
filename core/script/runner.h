// Runs a script's calls as pure functions, on any thread.
#pragma once

#include "core/script/call.h"
#include "core/script/script.h"

namespace ponglab::script {

// Returns the call as the script leaves it. A trace gets what it wants of the lines that ran and of
// the output. Throws CodeFailure, which names the line.
Call runCall(const Script& script, const Call& call, Trace* trace);

// Completes an error from a sandbox: finds its line if Lua could not, and puts it in plain words.
CodeError explained(CodeError error, const Script& script, const Call& call);

} // namespace ponglab::script
