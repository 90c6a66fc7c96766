// Runs a script's calls as pure functions, on any thread.
#pragma once

#include "core/script/call.h"
#include "core/script/script.h"

namespace ponglab::script {

// As ScriptLanguage has them.
void loadLua(Script& script);
Call runCall(const Script& script, const Call& call, Trace* trace);

} // namespace ponglab::script
