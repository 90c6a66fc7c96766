// Gets a script's calls answered: from what is kept, from Python, or from a saved run.
#pragma once

#include "core/script/script.h"

namespace ponglab::python {

// As ScriptLanguage has them.
void load(Script& script);
script::Call run(const Script& script, const script::Call& call, Trace* trace);

} // namespace ponglab::python
