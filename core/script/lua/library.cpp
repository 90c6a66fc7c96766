#include "core/script/lua/library.h"

#include "core/model/utf8_text.h"
#include "core/script/lua/handles.h"
#include "core/script/lua/hints.h"
#include "core/script/lua/key_order.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/narrator.h"
#include "core/script/lua/output.h"
#include "core/script/lua/replacements.h"
#include "core/script/lua/sandbox.h"
#include "core/script/sliders.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

constexpr std::pair<std::string_view, std::string_view> preludeFile[]{
#include "prelude_row.inc"
};
constexpr std::string_view prelude = preludeFile[0].second;

int slider(lua_State* lua) {
    Sandbox& sandbox = Sandbox::of(lua);
    const Slider asked{luaL_checkstring(lua, 1), luaL_checknumber(lua, 2), luaL_checknumber(lua, 3),
                       luaL_checknumber(lua, 4)};
    if (const std::string problem = problemWith(asked); !problem.empty()) {
        raise(lua, problem);
    }
    auto known = std::ranges::find(sandbox.sliders, asked.name, &Slider::name);
    if (known == sandbox.sliders.end()) {
        if (sandbox.call->function != Function::TopLevel || sandbox.sliders.size() == maxSliders) {
            raise(lua, fmt::format(
                           "A script has at most {} sliders. Inside a function, write a slider's "
                           "name and its three numbers out in full.",
                           maxSliders));
        }
        known = sandbox.sliders.insert(known, asked);
    }
    lua_pushnumber(lua, valueOf(*known, *sandbox.call->sliders));
    return 1;
}

int toText(lua_State* lua) {
    luaL_checkany(lua, 1);
    const std::string text = textOf(lua, 1);
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
}

// Takes a metatable, and a number that no other library has. Unlike a table, the result has no
// entries of its own that a script could set.
int newLibrary(lua_State* lua) {
    const int index = static_cast<int>(lua_tointeger(lua, 2));
    new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle{Handle::Kind::Library, index};
    lua_pushvalue(lua, 1);
    lua_setmetatable(lua, -2);
    return 1;
}

int refuseField(lua_State* lua) {
    raise(lua, noSuchField(textOf(lua, 1), textOf(lua, 2)));
}

int refuseName(lua_State* lua) {
    std::vector<std::string> known;
    if (lua_Debug frame{}; lua_getstack(lua, 1, &frame) != 0) {
        for (int index = 1; const char* name = lua_getlocal(lua, &frame, index); ++index) {
            known.emplace_back(name);
            lua_pop(lua, 1);
        }
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EnvironmentSlot);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        known.push_back(textOf(lua, -2));
    }
    std::ranges::sort(known);
    raise(lua, noSuchName(textOf(lua, 2), std::move(known)));
}

int probe(lua_State* lua) {
    Narrator* narrator = Sandbox::of(lua).narrator;
    if (narrator == nullptr) {
        raise(lua, noSuchName(probeFunction, {}));
    }
    lua_settop(lua, 2);
    narrator->onProbe(lua, lua_tointeger(lua, 1), 2);
    return 1;
}

std::string partOfVector(lua_State* lua, int vector, const char* name) {
    lua_pushstring(lua, name);
    std::string text = lua_rawget(lua, vector) == LUA_TNUMBER
                           ? fmt::format("{:.6g}", lua_tonumber(lua, -1) + 0.0)
                           : "?";
    lua_pop(lua, 1);
    return text;
}

} // namespace

void pushEnvironment(lua_State* lua) {
    constexpr std::array<luaL_Reg, 10> host{{{"slider", slider},
                                             {"tostring", toText},
                                             {"chain_keys", chainKeys},
                                             {"new_library", newLibrary},
                                             {"refuse_field", refuseField},
                                             {"refuse_name", refuseName},
                                             {"probe", probe},
                                             {"print", printValues},
                                             {"draw", drawShape},
                                             {}}};
    // Only the prelude sees these.
    for (const auto& [name, open] : {luaL_Reg{LUA_GNAME, luaopen_base},
                                     {LUA_MATHLIBNAME, luaopen_math},
                                     {LUA_STRLIBNAME, luaopen_string},
                                     {LUA_TABLIBNAME, luaopen_table}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    replaceMathFunctions(lua);
    replaceTableFunctions(lua);
    replaceStringFunctions(lua);
    luaL_loadbufferx(lua, prelude.data(), prelude.size(), "=prelude", "t");
    lua_newtable(lua);
    luaL_setfuncs(lua, host.data(), 0);
    if (lua_pcall(lua, 1, 1, 0) != LUA_OK) {
        throw std::logic_error(textOf(lua, -1));
    }
}

std::string textOf(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    switch (lua_type(lua, index)) {
    case LUA_TSTRING:
        return {lua_tostring(lua, index), static_cast<std::size_t>(lua_rawlen(lua, index))};
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0 ? "true" : "false";
    case LUA_TUSERDATA: return describe(*handleAt(lua, index), *Sandbox::of(lua).call);
    case LUA_TNUMBER: {
        if (lua_isinteger(lua, index) != 0) {
            return std::to_string(lua_tointeger(lua, index));
        }
        const double number = lua_tonumber(lua, index);
        const std::string text = std::isnan(number) ? "nan" : fmt::format("{:.14g}", number);
        return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
    }
    case LUA_TTABLE:
        if (lua_getmetatable(lua, index) == 0) {
            return "table";
        }
        lua_pop(lua, 1);
        return fmt::format("({}, {})", partOfVector(lua, index, "x"),
                           partOfVector(lua, index, "y"));
    default: return luaL_typename(lua, index);
    }
}

std::string quotedTextOf(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING
               ? fmt::format("\"{:.60}\"", printable(textOf(lua, index)))
               : textOf(lua, index);
}

} // namespace ponglab::script
