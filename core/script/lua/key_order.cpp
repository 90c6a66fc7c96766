#include "core/script/lua/key_order.h"

#include "core/script/lua/handles.h"
#include "core/script/lua/library.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/sandbox.h"

#include <numeric>

namespace ponglab::script {
namespace {

using KeyRank = std::tuple<int, double, lua_Integer, std::string>;

// Of the key on top of the stack. Numbers come first, and tables and functions go by age.
KeyRank rankOfKey(lua_State* lua) {
    const int type = lua_type(lua, -1);
    if (type == LUA_TNUMBER) {
        return {0, lua_tonumber(lua, -1), lua_tointeger(lua, -1), ""};
    }
    if (type == LUA_TBOOLEAN || type == LUA_TSTRING) {
        return {type, 0, 0, textOf(lua, -1)};
    }
    if (const Handle* handle = handleAt(lua, -1)) {
        return {type, static_cast<int>(handle->kind), handle->index, ""};
    }
    if (lua_iscfunction(lua, -1) != 0) { // it is only an address
        raise(lua, "pairs cannot go through keys that are functions of the library.");
    }
    return {type, 0, Sandbox::serialOf(lua_topointer(lua, -1)), ""};
}

// Pushes a list of the keys of the table on top of the stack. Returns their places in it, in order.
std::vector<int> pushSortedKeys(lua_State* lua) {
    const int table = lua_gettop(lua);
    std::vector<std::pair<KeyRank, int>> ranked;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pop(lua, 1);
        ranked.emplace_back(rankOfKey(lua), static_cast<int>(ranked.size()) + 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, table + 1, std::ssize(ranked));
    }
    std::ranges::sort(ranked);
    std::vector<int> places(ranked.size());
    std::ranges::transform(ranked, places.begin(), &std::pair<KeyRank, int>::second);
    return places;
}

// The same, for the first argument.
std::vector<int> pushKeysInOrder(lua_State* lua) {
    const Handle* handle = handleAt(lua, 1);
    if (handle == nullptr) {
        if (!lua_istable(lua, 1)) {
            raise(lua, "pairs needs a table, and this is " + quotedTextOf(lua, 1) + ".");
        }
        return pushSortedKeys(lua);
    }
    if (handle->kind == Handle::Kind::Library) {
        luaL_getmetafield(lua, 1, "__index");
        return pushSortedKeys(lua);
    }
    pushKeys(lua, *handle);
    std::vector<int> places(static_cast<std::size_t>(lua_rawlen(lua, -1)));
    std::iota(places.begin(), places.end(), 1);
    return places;
}

} // namespace

int chainKeys(lua_State* lua) {
    lua_settop(lua, 1);
    const std::vector<int> places = pushKeysInOrder(lua);
    const int keys = lua_gettop(lua);
    const int chain = keys + 1;
    Sandbox::of(lua).charge(20 * static_cast<double>(places.size()));
    lua_newtable(lua);
    lua_pushvalue(lua, chain);
    for (const int place : places) {
        lua_rawgeti(lua, keys, place);
        lua_rawset(lua, chain);
        lua_rawgeti(lua, keys, place);
    }
    lua_pushvalue(lua, chain);
    lua_rawset(lua, chain);
    return 1;
}

} // namespace ponglab::script
