// A ball's or paddle's `memory`, read and written from Lua. Keys and values are places on the
// stack.
#pragma once

#include "core/model/memory.h"

struct lua_State;

namespace ponglab::script {

// Nil, if there is no such entry.
void pushFromMemory(lua_State* lua, const MemoryTable& memory, int key);
void pushKey(lua_State* lua, const MemoryEntry& entry);

// Raises a Lua error for what memory cannot hold.
void writeMemory(lua_State* lua, MemoryTable& memory, int key, int value);

// How many entries there are from 1 on, with no gap.
int listLength(const MemoryTable& memory);

} // namespace ponglab::script
