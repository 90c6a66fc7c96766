// string.format, with no addresses and no sign on NaN, which differ from machine to machine.
#include "core/script/lua/library.h"
#include "core/script/lua/replacements.h"
#include "core/script/lua/sandbox.h"

#include <limits>

namespace ponglab::script {
namespace {

void makePortable(lua_State* lua, int argument, char conversion) {
    if (conversion == 'p') {
        raise(lua, "string.format has no %p.");
    }
    if (conversion == 's') {
        const std::string text = textOf(lua, argument);
        lua_pushlstring(lua, text.data(), text.size());
        lua_replace(lua, argument);
    } else if (std::isnan(lua_tonumber(lua, argument))) {
        lua_pushnumber(lua, std::numeric_limits<double>::quiet_NaN());
        lua_replace(lua, argument);
    }
}

int formatValues(lua_State* lua) {
    Sandbox::of(lua).charge(10.0 * lua_gettop(lua));
    if (lua_type(lua, 1) == LUA_TNUMBER) {
        makePortable(lua, 1, 's');
    }
    std::size_t size = 0;
    const char* bytes = luaL_checklstring(lua, 1, &size);
    const std::string_view pattern(bytes, size);
    std::size_t at = 0;
    for (int argument = 2; argument <= lua_gettop(lua); ++at) {
        at = pattern.find('%', at);
        at = at < size ? pattern.find_first_not_of("-+ #.0123456789", at + 1) : at;
        if (at >= size) {
            break;
        }
        if (pattern[at] != '%') {
            makePortable(lua, argument++, pattern[at]);
        }
    }
    return callOriginal(lua);
}

} // namespace

void replaceStringFunctions(lua_State* lua) {
    replaceFunctions(lua, LUA_STRLIBNAME, {{"format", formatValues}});
}

} // namespace ponglab::script
