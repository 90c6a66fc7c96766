#include "core/script/lua/state_guard.h"

#include "core/script/lua/lua_api.h"
#include "core/script/lua/sandbox.h"

#include <bit>

namespace ponglab::script {
namespace {

// Unlike ==, this holds for NaN, and tells 1 from 1.0 and 0 from −0.
bool isSameValue(lua_State* lua, int one, int other) {
    const auto isFloat = [&](int index) {
        return lua_type(lua, index) == LUA_TNUMBER && lua_isinteger(lua, index) == 0;
    };
    const auto bitsOf = [&](int index) {
        return std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
    };
    return isFloat(one) ? isFloat(other) && bitsOf(one) == bitsOf(other)
                        : lua_rawequal(lua, one, other) != 0 && !isFloat(other);
}

int entriesIn(lua_State* lua, int table) {
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        ++count;
    }
    return count;
}

} // namespace

int StateGuard::keep(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, GuardSlot);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, ++kept_);
    lua_pop(lua, 1);
    return kept_;
}

// The table is on top of the stack. One with no name is the globals, which cannot grow.
void StateGuard::watchTable(lua_State* lua, int owner, const std::string& name) {
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1), ++count) {
        const bool isGlobal = name.empty() && lua_type(lua, -2) == LUA_TSTRING;
        const int key = keep(lua, -2);
        watches_.push_back({Watch::Kind::Entry,
                            isGlobal       ? lua_tostring(lua, -2)
                            : name.empty() ? "_ENV"
                                           : name,
                            owner, key, keep(lua, -1)});
    }
    if (!name.empty()) {
        watches_.push_back({Watch::Kind::Size, name, owner, count, 0});
    }
}

// The function is on top of the stack.
void StateGuard::watchFunction(lua_State* lua, int owner) {
    lua_Debug about{};
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">Su", &about);
    // The library's functions keep nothing that changes.
    for (int index = 1; index <= about.nups && isScriptFrame(about); ++index) {
        const std::string name = lua_getupvalue(lua, -1, index);
        if (seen_.insert(lua_upvalueid(lua, -2, index)).second) {
            watches_.push_back({Watch::Kind::Upvalue, name, owner, index, keep(lua, -1)});
        }
        lua_pop(lua, 1);
    }
}

bool StateGuard::watch(lua_State* lua) {
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, GuardSlot);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EnvironmentSlot);
    seen_.insert(lua_topointer(lua, -1));
    watchTable(lua, keep(lua, -1), "");
    lua_pop(lua, 1);

    // The list grows as the values in it lead to more.
    lua_rawgeti(lua, LUA_REGISTRYINDEX, GuardSlot);
    for (std::size_t next = 0; next < watches_.size() && watches_.size() <= maxValues; ++next) {
        const Watch found = watches_[next];
        for (const int place : {found.value, found.kind == Watch::Kind::Entry ? found.key : 0}) {
            const int type = lua_rawgeti(lua, -1, place);
            if ((type == LUA_TTABLE || type == LUA_TFUNCTION) &&
                seen_.insert(lua_topointer(lua, -1)).second) {
                type == LUA_TTABLE ? watchTable(lua, place, found.name) : watchFunction(lua, place);
            }
            lua_pop(lua, 1);
        }
    }
    lua_pop(lua, 1);
    return watches_.size() <= maxValues;
}

// The guard's table is on top of the stack.
bool StateGuard::isUnchanged(lua_State* lua, const Watch& watch) const {
    const int kept = lua_gettop(lua);
    lua_rawgeti(lua, kept, watch.owner);
    bool same = false;
    if (watch.kind == Watch::Kind::Size) {
        same = entriesIn(lua, kept + 1) == watch.key;
    } else {
        if (watch.kind == Watch::Kind::Upvalue) {
            lua_getupvalue(lua, -1, watch.key);
        } else {
            lua_rawgeti(lua, kept, watch.key);
            lua_rawget(lua, -2);
        }
        lua_rawgeti(lua, kept, watch.value);
        same = isSameValue(lua, -1, -2);
    }
    lua_settop(lua, kept);
    return same;
}

const std::string* StateGuard::firstChange(lua_State* lua) const {
    const std::string* changed = nullptr;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, GuardSlot);
    for (const Watch& watch : watches_) {
        // Tables are walked in no fixed order, and the message must not depend on it.
        if (!isUnchanged(lua, watch) && (changed == nullptr || watch.name < *changed)) {
            changed = &watch.name;
        }
    }
    lua_pop(lua, 1);
    return changed;
}

} // namespace ponglab::script
