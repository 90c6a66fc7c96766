// Looks at a running script's variables, without running any of its code.
#pragma once

#include "core/model/state.h"
#include "core/script/lua/outline.h"

#include <optional>

struct lua_State;
struct lua_Debug;

namespace ponglab::script {

// Nothing for a name that is not in scope, and for functions and the like.
std::optional<std::string> showVariable(lua_State* lua, lua_Debug& frame, const NamePath& path);

// Short, for a person to read.
std::string showValue(lua_State* lua, int index);

// The paddle that a statement names, or else one that its function has in a variable, or nobody.
int paddleInScope(lua_State* lua, lua_Debug& frame, const Statement& statement);

struct ObstacleInScope {
    int place = nobody;   // in the call's list
    bool ofRound = false; // its variable is one of a `for` loop, or is declared in one
};

// The one in the innermost variable that holds any, or else one that the statement names.
ObstacleInScope obstacleInScope(lua_State* lua, lua_Debug& frame, const Statement& statement);

} // namespace ponglab::script
