// All that a script can call. prelude.lua puts it together.
#pragma once

#include "core/model/definitions.h"

struct lua_State;

namespace ponglab::script {

// Pushes an empty table of globals, which falls back on the library.
void pushEnvironment(lua_State* lua);

// Any value as text, the same on every machine.
std::string textOf(lua_State* lua, int index);

// The same, short enough for a message, and with quotes around a text.
std::string quotedTextOf(lua_State* lua, int index);

} // namespace ponglab::script
