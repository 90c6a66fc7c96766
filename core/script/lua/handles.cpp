#include "core/script/lua/handles.h"

#include "core/script/lua/hints.h"
#include "core/script/lua/library.h"
#include "core/script/lua/lua.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/memory_access.h"
#include "core/script/lua/narrator.h"
#include "core/script/lua/sandbox.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

using Kind = Handle::Kind;

constexpr int handlesOfAKind = maxPaddles + 1;

int slotOf(Handle handle) {
    return HandleSlots + static_cast<int>(handle.kind) * handlesOfAKind + handle.index;
}

std::string_view ownerOf(Kind kind) {
    return std::array{
        "ball", "paddles", "court", "normal", "paddle", "memory", "library"}[static_cast<int>(
        kind)];
}

// These return true, so that each field is one line.
bool push(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
    return true;
}
bool push(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
    return true;
}
bool push(lua_State* lua, Handle handle) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, slotOf(handle));
    return true;
}

bool pushMotion(lua_State* lua, std::string_view name, Vec2 position, Vec2 velocity) {
    return (name == "x" && push(lua, position.x)) || (name == "y" && push(lua, position.y)) ||
           (name == "vx" && push(lua, velocity.x)) || (name == "vy" && push(lua, velocity.y));
}

bool pushOfBall(lua_State* lua, const Call& call, std::string_view name) {
    return pushMotion(lua, name, call.position, call.velocity) ||
           (name == "radius" && push(lua, call.body.radius)) ||
           (name == "memory" && push(lua, Handle{Kind::Memory, maxPaddles})) ||
           (name == "time" && push(lua, call.ballTime)) ||
           (name == "shape" &&
            push(lua, call.body.shape == BallShape::Circle ? "circle" : "square"));
}

bool pushOfPaddle(lua_State* lua, const Call& call, int index, std::string_view name) {
    const PaddleArgument& paddle = call.paddles[index];
    return pushMotion(lua, name, paddle.box.center, paddle.velocity) ||
           (name == "width" && push(lua, 2 * paddle.box.half.x)) ||
           (name == "height" && push(lua, 2 * paddle.box.half.y)) ||
           (name == "side" && push(lua, nameOf(paddle.side))) ||
           (name == "speed" && push(lua, paddle.speed)) ||
           (name == "memory" && push(lua, Handle{Kind::Memory, index}));
}

bool pushOfCourt(lua_State* lua, const Court& court, std::string_view name) {
    return (name == "width" && push(lua, court.size.x)) ||
           (name == "height" && push(lua, court.size.y)) ||
           std::ranges::any_of(allSides, [&](Side side) {
               return name == nameOf(side) && push(lua, court.isWall(side) ? "wall" : "goal");
           });
}

std::string_view nameAt(lua_State* lua, int key) {
    std::size_t size = 0;
    const char* text = lua_type(lua, key) == LUA_TSTRING ? lua_tolstring(lua, key, &size) : "";
    return {text, size};
}

const Handle& self(lua_State* lua) {
    return *static_cast<const Handle*>(lua_touserdata(lua, 1));
}

MemoryTable& memoryOf(Call& call, const Handle& handle) {
    return handle.index == maxPaddles ? call.ballMemory : call.paddles[handle.index].memory;
}

int getField(lua_State* lua) {
    const Handle& handle = self(lua);
    if (pushField(lua, handle, 2)) {
        return 1;
    }
    if (handle.kind != Kind::Paddles) {
        raise(lua, noSuchField(ownerOf(handle.kind), textOf(lua, 2)));
    }
    if (lua_type(lua, 2) != LUA_TNUMBER) {
        raise(lua,
              fmt::format("paddles is a list, and has no {:.60}. Take one paddle first, such as "
                          "paddles[1], or go through them with ipairs.",
                          textOf(lua, 2)));
    }
    if (lua_tonumber(lua, 2) <= 0) {
        raise(lua, "Lua counts from 1, so the first paddle is paddles[1], and the last is "
                   "paddles[#paddles].");
    }
    return 0; // past the end, as ipairs needs
}

void setBallField(lua_State* lua, Call& call, std::string_view name) {
    const bool isVelocity = name.starts_with('v');
    const double number = lua_tonumber(lua, 3);
    if (lua_type(lua, 3) != LUA_TNUMBER) {
        raise(lua,
              fmt::format("ball.{} must be a number, and this is {}.", name, quotedTextOf(lua, 3)));
    }
    if (!std::isfinite(number)) {
        raise(lua,
              fmt::format("ball.{} would be {}. Was there a division by zero, or the square root "
                          "of a negative number?",
                          name, std::isnan(number) ? "NaN, which is not a number" : "infinite"));
    }
    if (const double most = isVelocity ? maxBallSpeed : farthestPlace; std::abs(number) > most) {
        raise(lua, fmt::format("ball.{} would be {:.6g}. It has run away: the most is {}.", name,
                               number, most));
    }
    (isVelocity ? call.velocity : call.position)[name.back() == 'x' ? Axis::X : Axis::Y] = number;
    if (Narrator* narrator = Sandbox::of(lua).narrator) {
        narrator->onBallChanged(lua, isVelocity);
    }
}

int setField(lua_State* lua) {
    const Handle& handle = self(lua);
    Call& call = *Sandbox::of(lua).call;
    const bool steers = call.function == Function::Steer;
    if (handle.kind == Kind::Memory) {
        if (steers && handle.index == maxPaddles) {
            raise(lua, "steer cannot change ball.memory. Use paddle.memory.");
        }
        writeMemory(lua, memoryOf(call, handle), 2, 3);
        return 0;
    }
    const std::string_view name = nameAt(lua, 2);
    const bool isPlace = name == "x" || name == "y";
    if (handle.kind == Kind::Ball && !steers &&
        (name == "vx" || name == "vy" || (isPlace && call.function == Function::Update))) {
        setBallField(lua, call, name);
        return 0;
    }
    const std::string_view owner = ownerOf(handle.kind);
    if (handle.kind != Kind::Paddles && !pushField(lua, handle, 2)) {
        raise(lua, fmt::format("{} {}", noSuchField(owner, textOf(lua, 2)), memoryAdvice));
    }
    constexpr std::array rights{"", "update sets ball.x, ball.y, ball.vx and ball.vy.",
                                "bounce sets ball.vx and ball.vy.",
                                "steer moves its paddle by returning a number from -1 to 1."};
    raise(lua,
          name == "memory"
              ? fmt::format("{0}.memory is there already. Set what is in it: {0}.memory.count = 0.",
                            owner)
              : fmt::format("{}.{:.60} cannot be changed here: {}", owner, textOf(lua, 2),
                            rights[static_cast<int>(call.function)]));
}

int getLength(lua_State* lua) {
    const Handle& handle = self(lua);
    Call& call = *Sandbox::of(lua).call;
    lua_pushinteger(lua, handle.kind == Kind::Paddles  ? call.paddleCount
                         : handle.kind == Kind::Memory ? listLength(memoryOf(call, handle))
                                                       : 0);
    return 1;
}

} // namespace

void makeHandles(lua_State* lua) {
    constexpr std::array<luaL_Reg, 4> events{
        {{"__index", getField}, {"__newindex", setField}, {"__len", getLength}, {}}};
    lua_newtable(lua);
    luaL_setfuncs(lua, events.data(), 0);
    for (int slot = EnvironmentSlot; slot < HandleSlots; ++slot) {
        lua_pushboolean(lua, 0); // with no gaps, the registry is a plain array
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
    }
    for (int kind = 0; kind < static_cast<int>(Kind::Library); ++kind) {
        for (int index = 0; index < handlesOfAKind; ++index) {
            const Handle handle{static_cast<Kind>(kind), index};
            new (lua_newuserdatauv(lua, sizeof handle, 0)) Handle(handle);
            lua_pushvalue(lua, -2);
            lua_setmetatable(lua, -2);
            lua_rawseti(lua, LUA_REGISTRYINDEX, slotOf(handle));
        }
    }
    lua_pop(lua, 1);
}

int pushArguments(lua_State* lua, const Call& call) {
    const Handle ball{Kind::Ball};
    const Handle paddle{Kind::Paddle, call.ownPaddle};
    if (call.function == Function::Bounce) {
        push(lua, ball);
        push(lua, paddle);
        push(lua, Handle{Kind::Normal});
        return 3;
    }
    const bool steers = call.function == Function::Steer;
    push(lua, steers ? paddle : ball);
    push(lua, steers ? ball : Handle{Kind::Paddles});
    push(lua, Handle{Kind::Court});
    push(lua, call.dt);
    return 4;
}

const Handle* handleAt(lua_State* lua, int index) {
    return static_cast<const Handle*>(lua_touserdata(lua, index));
}

bool pushField(lua_State* lua, const Handle& handle, int key) {
    Call& call = *Sandbox::of(lua).call;
    switch (handle.kind) {
    case Kind::Ball: return pushOfBall(lua, call, nameAt(lua, key));
    case Kind::Paddle: return pushOfPaddle(lua, call, handle.index, nameAt(lua, key));
    case Kind::Court: return pushOfCourt(lua, call.court, nameAt(lua, key));
    case Kind::Normal:
        return nameAt(lua, key).size() == 1 && pushMotion(lua, nameAt(lua, key), call.normal, {});
    case Kind::Memory: pushFromMemory(lua, memoryOf(call, handle), key); return true;
    case Kind::Paddles: {
        const lua_Integer place = lua_type(lua, key) == LUA_TNUMBER ? lua_tointeger(lua, key) : 0;
        return 1 <= place && place <= call.paddleCount &&
               push(lua, Handle{Kind::Paddle, static_cast<int>(place - 1)});
    }
    case Kind::Library: break;
    }
    return false;
}

void pushKeys(lua_State* lua, const Handle& handle) {
    Call& call = *Sandbox::of(lua).call;
    lua_newtable(lua);
    lua_Integer count = 0;
    if (handle.kind == Kind::Memory) {
        for (const MemoryEntry& entry : memoryOf(call, handle)) {
            pushKey(lua, entry);
            lua_rawseti(lua, -2, ++count);
        }
    }
    while (handle.kind == Kind::Paddles && count < call.paddleCount) {
        lua_pushinteger(lua, ++count);
        lua_rawseti(lua, -2, count);
    }
    for (const Word& word : luaLanguage().vocabulary) {
        if (word.owner == ownerOf(handle.kind)) {
            push(lua, word.name);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

std::string describe(const Handle& handle, const Call& call) {
    return handle.kind == Kind::Paddle
               ? fmt::format("{} paddle", nameOf(call.paddles[handle.index].side))
               : std::string(ownerOf(handle.kind));
}

} // namespace ponglab::script
