// Functions that stand in for Lua's own, where those differ from one machine or run to the next, or
// could loop where the budget does not count. Otherwise each must do just what Lua's does.
#pragma once

#include "core/script/lua/lua_api.h"

#include <initializer_list>

namespace ponglab::script {

// Each changes the table of a library that is already open.
void replaceMathFunctions(lua_State* lua);
void replaceTableFunctions(lua_State* lua);
void replaceStringFunctions(lua_State* lua);

inline void replaceFunctions(lua_State* lua, const char* library,
                             std::initializer_list<luaL_Reg> replacements) {
    lua_getglobal(lua, library);
    for (const auto& [name, replacement] : replacements) {
        lua_getfield(lua, -1, name);
        lua_pushcclosure(lua, replacement, 1);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

// From a replacement, runs Lua's own function, which must have no upvalues. It runs in the same
// frame, so that its errors name the function and the line as Lua's do.
inline int callOriginal(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

} // namespace ponglab::script
