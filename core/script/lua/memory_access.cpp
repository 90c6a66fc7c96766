#include "core/script/lua/memory_access.h"

#include "core/script/lua/library.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/sandbox.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

using Key = decltype(MemoryEntry::key);

std::optional<Key> keyAt(lua_State* lua, int index) {
    int isWhole = 0;
    if (lua_type(lua, index) == LUA_TNUMBER) {
        const std::int64_t number = lua_tointegerx(lua, index, &isWhole);
        return isWhole != 0 ? std::optional<Key>{number} : std::nullopt;
    }
    std::string name = lua_type(lua, index) == LUA_TSTRING ? textOf(lua, index) : "";
    return isMemoryName(name) ? std::optional<Key>{std::move(name)} : std::nullopt;
}

} // namespace

void pushFromMemory(lua_State* lua, const MemoryTable& memory, int key) {
    const std::optional<Key> wanted = keyAt(lua, key);
    const auto found =
        wanted ? std::ranges::find(memory, *wanted, &MemoryEntry::key) : memory.end();
    if (found == memory.end()) {
        lua_pushnil(lua);
    } else if (const auto* number = std::get_if<double>(&found->value)) {
        lua_pushnumber(lua, *number);
    } else if (const auto* whole = std::get_if<std::int64_t>(&found->value)) {
        lua_pushinteger(lua, *whole);
    } else {
        lua_pushboolean(lua, std::get<bool>(found->value) ? 1 : 0);
    }
}

void pushKey(lua_State* lua, const MemoryEntry& entry) {
    if (const auto* name = std::get_if<std::string>(&entry.key)) {
        lua_pushstring(lua, name->c_str());
    } else {
        lua_pushinteger(lua, std::get<std::int64_t>(entry.key));
    }
}

void writeMemory(lua_State* lua, MemoryTable& memory, int key, int value) {
    std::optional<Key> name = keyAt(lua, key);
    if (!name) {
        raise(lua, fmt::format(
                       "A key of memory is a whole number, or a name of up to {} letters, digits "
                       "and _. This one is {}.",
                       maxMemoryNameBytes, quotedTextOf(lua, key)));
    }
    auto place = std::ranges::lower_bound(memory, *name, {}, &MemoryEntry::key);
    const bool isThere = place != memory.end() && place->key == *name;
    if (lua_isnil(lua, value)) {
        memory.erase(place, place + (isThere ? 1 : 0));
        return;
    }
    const bool isNumber =
        lua_type(lua, value) == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, value));
    if (!isNumber && !lua_isboolean(lua, value)) {
        raise(lua, fmt::format("Memory holds only finite numbers, true and false. This is {}.",
                               quotedTextOf(lua, value)));
    }
    if (!isThere) {
        if (std::ssize(memory) == maxMemoryEntries) {
            raise(lua, fmt::format("Memory is full: it holds {} values. Set one to nil to drop it.",
                                   maxMemoryEntries));
        }
        place = memory.insert(place, {std::move(*name)});
    }
    if (!isNumber) {
        place->value = lua_toboolean(lua, value) != 0;
    } else if (lua_isinteger(lua, value) != 0) {
        place->value = std::int64_t{lua_tointeger(lua, value)};
    } else {
        place->value = lua_tonumber(lua, value);
    }
}

int listLength(const MemoryTable& memory) {
    int count = 0;
    for (const MemoryEntry& entry : memory) {
        count += entry.key == Key{std::int64_t{count} + 1} ? 1 : 0;
    }
    return count;
}

} // namespace ponglab::script
