#include "core/script/lua/variables.h"

#include "core/script/lua/handles.h"
#include "core/script/lua/library.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/sandbox.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

// Each of these pushes one value if it returns true, and may leave others below it.

bool pushLocal(lua_State* lua, lua_Debug& frame, std::string_view name) {
    int innermost = 0;
    for (int index = 1; const char* local = lua_getlocal(lua, &frame, index); ++index) {
        innermost = local == name ? index : innermost;
        lua_pop(lua, 1);
    }
    return innermost > 0 && lua_getlocal(lua, &frame, innermost) != nullptr;
}

bool pushUpvalue(lua_State* lua, lua_Debug& frame, std::string_view name) {
    lua_getinfo(lua, "f", &frame);
    for (int index = 1; const char* upvalue = lua_getupvalue(lua, -1, index); ++index) {
        if (upvalue == name) {
            return true;
        }
        lua_pop(lua, 1);
    }
    return false;
}

bool pushGlobal(lua_State* lua, std::string_view name) {
    return std::ranges::any_of(std::array{EnvironmentSlot, ScratchSlot}, [&](Slot slot) {
        if (lua_rawgeti(lua, LUA_REGISTRYINDEX, slot) != LUA_TTABLE) {
            return false;
        }
        lua_pushlstring(lua, name.data(), name.size());
        return lua_rawget(lua, -2) != LUA_TNIL;
    });
}

bool pushVariable(lua_State* lua, lua_Debug& frame, std::string_view name) {
    return lua_checkstack(lua, 10) != 0 &&
           (pushLocal(lua, frame, name) || pushUpvalue(lua, frame, name) || pushGlobal(lua, name));
}

// Of the value on top of the stack.
bool pushEntry(lua_State* lua, lua_Debug& frame, const NamePath::Key& key) {
    const int owner = lua_gettop(lua);
    if (lua_checkstack(lua, 10) == 0) {
        return false;
    }
    if (!key.inBrackets) {
        lua_pushlstring(lua, key.text.data(), key.text.size());
    } else if (lua_stringtonumber(lua, std::string(key.text).c_str()) == 0 &&
               !pushVariable(lua, frame, key.text)) {
        return false;
    }
    if (const Handle* handle = handleAt(lua, owner)) {
        return pushField(lua, *handle, lua_gettop(lua));
    }
    return lua_istable(lua, owner) && lua_rawget(lua, owner) != LUA_TNONE;
}

int indexOnTop(lua_State* lua, Handle::Kind kind) {
    const Handle* handle = handleAt(lua, -1);
    return handle != nullptr && handle->kind == kind ? handle->index : nobody;
}

int paddleOnTop(lua_State* lua) {
    return indexOnTop(lua, Handle::Kind::Paddle);
}

// The first of that kind on the way along any name that the statement reads.
int namedIn(lua_State* lua, lua_Debug& frame, const Statement& statement, Handle::Kind kind) {
    const int top = lua_gettop(lua);
    int found = nobody;
    for (const NamePath& path : statement.names) {
        bool more = found == nobody && !path.written && pushVariable(lua, frame, path.root);
        for (auto key = path.keys.begin(); more; ++key) {
            found = indexOnTop(lua, kind);
            more = found == nobody && key != path.keys.end() && pushEntry(lua, frame, *key);
            if (key == path.keys.end()) {
                break;
            }
        }
        lua_settop(lua, top);
    }
    return found;
}

} // namespace

std::string showValue(lua_State* lua, int index) {
    const double number = lua_tonumber(lua, index);
    return lua_type(lua, index) == LUA_TNUMBER && lua_isinteger(lua, index) == 0 &&
                   std::isfinite(number)
               ? fmt::format("{:.7g}", number + 0.0)
               : quotedTextOf(lua, index);
}

std::optional<std::string> showVariable(lua_State* lua, lua_Debug& frame, const NamePath& path) {
    const int top = lua_gettop(lua);
    const bool found =
        pushVariable(lua, frame, path.root) &&
        std::ranges::all_of(path.keys, [&](const auto& key) { return pushEntry(lua, frame, key); });
    std::optional<std::string> shown;
    if (found && !lua_isfunction(lua, -1) &&
        (!lua_isuserdata(lua, -1) || paddleOnTop(lua) != nobody ||
         indexOnTop(lua, Handle::Kind::Obstacle) != nobody)) {
        shown = showValue(lua, -1);
    }
    lua_settop(lua, top);
    return shown;
}

ObstacleInScope obstacleInScope(lua_State* lua, lua_Debug& frame, const Statement& statement) {
    ObstacleInScope found;
    bool inLoop = false;
    for (int index = 1; const char* name = lua_getlocal(lua, &frame, index); ++index) {
        inLoop = inLoop || std::string_view(name) == "(for state)";
        if (const int place = indexOnTop(lua, Handle::Kind::Obstacle);
            name[0] != '(' && place != nobody) {
            found = {place, inLoop};
        }
        lua_pop(lua, 1);
    }
    if (!found.ofRound) {
        if (const int named = namedIn(lua, frame, statement, Handle::Kind::Obstacle);
            named != nobody) {
            found = {named, inLoop};
        }
    }
    return found;
}

int paddleInScope(lua_State* lua, lua_Debug& frame, const Statement& statement) {
    int found = namedIn(lua, frame, statement, Handle::Kind::Paddle);
    // A loop's line runs once more at the end of each round, with that round's paddle still there.
    const bool startsLoop = statement.text.starts_with("for ");
    for (int index = 1; found == nobody && !startsLoop; ++index) {
        const char* name = lua_getlocal(lua, &frame, index);
        if (name == nullptr) {
            break;
        }
        found = name[0] == '(' ? nobody : paddleOnTop(lua);
        lua_pop(lua, 1);
    }
    return found;
}

} // namespace ponglab::script
