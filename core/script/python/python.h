// CPython, outside Pong Lab: in a process of its own, or in a page's worker.
#pragma once

#include "core/script/language.h"

namespace ponglab {

const ScriptLanguage& pythonLanguage();

} // namespace ponglab
