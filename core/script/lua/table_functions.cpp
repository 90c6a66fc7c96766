// These loop in C, where no instruction is counted, so each pays for the items that it touches.
#include "core/script/lua/library.h"
#include "core/script/lua/replacements.h"
#include "core/script/lua/sandbox.h"

#include <numeric>

namespace ponglab::script {
namespace {

// Of the first argument: a table, or a handle such as `paddles`.
lua_Integer checkedLength(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__len") == LUA_TNIL) {
        luaL_checktype(lua, 1, LUA_TTABLE);
    } else {
        lua_pop(lua, 1);
    }
    return luaL_len(lua, 1);
}

// For the items from the second argument's place to the end. Lua refuses a place outside the list.
void chargeForShifting(lua_State* lua) {
    const lua_Integer length = checkedLength(lua);
    const lua_Integer place = lua_tointeger(lua, 2);
    if (static_cast<lua_Unsigned>(place) - 1 <= static_cast<lua_Unsigned>(length)) {
        Sandbox::of(lua).charge(static_cast<double>(length) + 1 - static_cast<double>(place));
    }
}

int insertItem(lua_State* lua) {
    if (lua_gettop(lua) == 3) {
        chargeForShifting(lua);
    }
    return callOriginal(lua);
}

int removeItem(lua_State* lua) {
    chargeForShifting(lua);
    return callOriginal(lua);
}

// The memory budget bounds the stack, so this can pay afterward.
int unpackItems(lua_State* lua) {
    const int count = callOriginal(lua);
    Sandbox::of(lua).charge(count);
    return count;
}

// Lua's own writes NaN with the sign that the processor gave it.
int joinItems(lua_State* lua) {
    const lua_Integer length = checkedLength(lua);
    const bool separated = !lua_isnoneornil(lua, 2);
    if (separated && lua_isstring(lua, 2) == 0) {
        return callOriginal(lua); // for its error
    }
    const std::string separator = separated ? textOf(lua, 2) : "";
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const lua_Integer last = luaL_optinteger(lua, 4, length);
    std::string text;
    for (lua_Integer place = first; place <= last && text.size() < 2 * maxTextBytes; ++place) {
        Sandbox::of(lua).charge(1);
        const int type = lua_geti(lua, 1, place);
        const bool joins = type == LUA_TSTRING || type == LUA_TNUMBER;
        text += joins ? textOf(lua, -1) : "";
        lua_pop(lua, 1);
        if (!joins) {
            return callOriginal(lua); // for its error
        }
        if (place == last) {
            break;
        }
        text += separator;
    }
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
}

// While sorting, the stack holds the list, the order function or nil, and a copy of the list.
bool comesBefore(lua_State* lua, int one, int other) {
    Sandbox::of(lua).charge(2);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, one);
    lua_rawgeti(lua, 3, other);
    if (lua_isnil(lua, 2)) {
        lua_pushboolean(lua, lua_compare(lua, -2, -1, LUA_OPLT));
    } else {
        lua_call(lua, 2, 1);
    }
    const bool before = lua_toboolean(lua, -1) != 0;
    lua_settop(lua, 3);
    return before;
}

// A merge sort. Lua's own picks pivots by the clock, and so orders equal items by chance. And
// std::stable_sort would ask a script other questions under each standard library.
int sortItems(lua_State* lua) {
    const lua_Integer length = checkedLength(lua);
    if (length < 2) {
        return 0;
    }
    if (!lua_isnoneornil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    }
    Sandbox::of(lua).charge(2 * static_cast<double>(length));
    const int count = static_cast<int>(length);
    lua_settop(lua, 2);
    lua_createtable(lua, count, 0);
    for (int place = 1; place <= count; ++place) {
        lua_geti(lua, 1, place);
        lua_rawseti(lua, 3, place);
    }

    std::vector<int> order(count);
    std::vector<int> merged(count);
    std::iota(order.begin(), order.end(), 1);
    const auto at = [&](int place) { return order.begin() + std::min(place, count); };
    for (int run = 1; run < count; run *= 2) {
        for (int start = 0; start < count; start += 2 * run) {
            std::merge(at(start), at(start + run), at(start + run), at(start + 2 * run),
                       merged.begin() + start,
                       [lua](int one, int other) { return comesBefore(lua, one, other); });
        }
        order.swap(merged);
    }

    for (int place = 1; place <= count; ++place) {
        lua_rawgeti(lua, 3, order[place - 1]);
        lua_seti(lua, 1, place);
    }
    return 0;
}

} // namespace

void replaceTableFunctions(lua_State* lua) {
    replaceFunctions(lua, LUA_TABLIBNAME,
                     {{"insert", insertItem},
                      {"remove", removeItem},
                      {"unpack", unpackItems},
                      {"concat", joinItems},
                      {"sort", sortItems}});
}

} // namespace ponglab::script
