// Lua 5.4, in a sandbox inside Pong Lab.
#pragma once

#include "core/script/language.h"

namespace ponglab {

const ScriptLanguage& luaLanguage();

} // namespace ponglab
