// An obstacle's fields, and its hit(), from Lua. A place is one in the call's list.
#pragma once

#include "core/script/call.h"

struct lua_State;

namespace ponglab::script {

// False, with nothing pushed, if it has no such field.
bool pushOfObstacle(lua_State* lua, const Call& call, int place, std::string_view name);

} // namespace ponglab::script
