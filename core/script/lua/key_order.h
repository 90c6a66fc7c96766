// The order in which `pairs` goes. Lua's own depends on addresses, which differ from run to run.
#pragma once

struct lua_State;

namespace ponglab::script {

// Takes a table or a handle. Returns a table in which each key leads to the next. That table itself
// leads to the first key, and the last key leads back to it.
int chainKeys(lua_State* lua);

} // namespace ponglab::script
