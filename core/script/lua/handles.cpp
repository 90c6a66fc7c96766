#include "core/script/lua/handles.h"

#include "core/script/lua/hints.h"
#include "core/script/lua/library.h"
#include "core/script/lua/lua.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/memory_access.h"
#include "core/script/lua/narrator.h"
#include "core/script/lua/obstacle_access.h"
#include "core/script/lua/sandbox.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

using Kind = Handle::Kind;

constexpr int handlesOfAKind = maxPaddles + 2; // but the obstacles come last, and are many

int slotOf(Handle handle) {
    return HandleSlots + static_cast<int>(handle.kind) * handlesOfAKind + handle.index;
}

std::string_view ownerOf(Kind kind) {
    return std::array{
        "ball",   "paddles", "court",           "normal",   "paddle",
        "memory", "gravity", "court.obstacles", "obstacle", "library"}[static_cast<int>(kind)];
}

bool isList(Kind kind) {
    return kind == Kind::Paddles || kind == Kind::Obstacles;
}

int lengthOfList(const Call& call, Kind kind) {
    return kind == Kind::Paddles     ? call.paddleCount
           : kind == Kind::Obstacles ? static_cast<int>(listOf(call.obstacles).size())
                                     : 0;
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

bool pushOfBall(lua_State* lua, const Call& call, int index, std::string_view name) {
    const bool first = index == 0;
    const BallSettings& body = first ? call.body : call.other.body;
    return pushMotion(lua, name, first ? call.position : call.other.position,
                      first ? call.velocity : call.other.velocity) ||
           (name == "radius" && push(lua, body.radius)) ||
           (name == "mass" && push(lua, body.mass)) ||
           (name == "spin" && push(lua, first ? call.spin : call.other.spin)) ||
           (name == "memory" && push(lua, Handle{Kind::Memory, maxPaddles + index})) ||
           (name == "time" && push(lua, first ? call.ballTime : call.other.time)) ||
           (name == "shape" && push(lua, body.shape == BallShape::Circle ? "circle" : "square"));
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

bool pushOfCourt(lua_State* lua, const Call& call, std::string_view name) {
    const Court& court = call.court;
    return (name == "width" && push(lua, court.size.x)) ||
           (name == "height" && push(lua, court.size.y)) ||
           (name == "gravity" && push(lua, Handle{Kind::Gravity})) ||
           (name == "restitution" && push(lua, call.restitution)) ||
           (name == "curve" && push(lua, call.curve)) ||
           (name == "obstacles" && push(lua, Handle{Kind::Obstacles})) ||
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
    return handle.index < maxPaddles    ? call.paddles[handle.index].memory
           : handle.index == maxPaddles ? call.ballMemory
                                        : call.other.memory;
}

int getField(lua_State* lua) {
    const Handle& handle = self(lua);
    if (pushField(lua, handle, 2)) {
        return 1;
    }
    const std::string_view owner = ownerOf(handle.kind);
    if (!isList(handle.kind)) {
        raise(lua, noSuchField(owner, textOf(lua, 2)));
    }
    const std::string_view item = handle.kind == Kind::Paddles ? "paddle" : "obstacle";
    if (lua_type(lua, 2) != LUA_TNUMBER) {
        raise(lua, fmt::format("{0} is a list, and has no {2:.60}. Take one {1} first, such as "
                               "{0}[1], or go through them with ipairs.",
                               owner, item, textOf(lua, 2)));
    }
    if (lua_tonumber(lua, 2) <= 0) {
        raise(lua, fmt::format("Lua counts from 1, so the first {1} is {0}[1], and the last is "
                               "{0}[#{0}].",
                               owner, item));
    }
    return 0; // past the end, as ipairs needs
}

void setBallField(lua_State* lua, Call& call, int index, std::string_view name) {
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
    Vec2& position = index == 0 ? call.position : call.other.position;
    Vec2& velocity = index == 0 ? call.velocity : call.other.velocity;
    Vec2& changed = isVelocity ? velocity : position;
    const Vec2 value = changed.with(name.back() == 'x' ? Axis::X : Axis::Y, number);
    if (Narrator* narrator = Sandbox::of(lua).narrator) {
        narrator->onBallChange(lua, changed, value, isVelocity);
    } else {
        changed = value;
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
        (name == "vx" || name == "vy" || (isPlace && call.function != Function::Bounce))) {
        setBallField(lua, call, handle.index, name);
        return 0;
    }
    if (handle.kind == Kind::Obstacle || handle.kind == Kind::Obstacles) {
        raise(lua, "An obstacle cannot be changed or removed. To count a hit, call its hit().");
    }
    const std::string_view owner = ownerOf(handle.kind);
    if (handle.kind != Kind::Paddles && !pushField(lua, handle, 2)) {
        raise(lua, fmt::format("{} {}", noSuchField(owner, textOf(lua, 2)), memoryAdvice));
    }
    constexpr std::array rights{"", "update sets ball.x, ball.y, ball.vx and ball.vy.",
                                "bounce sets ball.vx and ball.vy.",
                                "steer moves its paddle by returning a number from -1 to 1.",
                                "collide sets x, y, vx and vy of its two balls."};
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
    lua_pushinteger(lua, handle.kind == Kind::Memory ? listLength(memoryOf(call, handle))
                                                     : lengthOfList(call, handle.kind));
    return 1;
}

// The metatable is on top of the stack.
void makeHandle(lua_State* lua, Handle handle) {
    new (lua_newuserdatauv(lua, sizeof handle, 0)) Handle(handle);
    lua_pushvalue(lua, -2);
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, slotOf(handle));
}

// Before a call, so that they count against no budget.
void makeObstacleHandles(lua_State* lua, int count) {
    const int top = lua_gettop(lua);
    if (count > 0 &&
        lua_rawgeti(lua, LUA_REGISTRYINDEX, slotOf({Kind::Obstacle, count - 1})) == LUA_TNIL) {
        push(lua, Handle{Kind::Ball});
        lua_getmetatable(lua, -1);
        for (int index = 0; index < count; ++index) {
            makeHandle(lua, {Kind::Obstacle, index});
        }
    }
    lua_settop(lua, top);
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
    for (int kind = 0; kind < static_cast<int>(Kind::Obstacle); ++kind) {
        for (int index = 0; index < handlesOfAKind; ++index) {
            makeHandle(lua, {static_cast<Kind>(kind), index});
        }
    }
    lua_pop(lua, 1);
}

int pushArguments(lua_State* lua, const Call& call) {
    const Handle ball{Kind::Ball};
    const Handle paddle{Kind::Paddle, call.ownPaddle};
    makeObstacleHandles(lua, lengthOfList(call, Kind::Obstacles));
    if (call.function == Function::Collide) {
        push(lua, ball);
        push(lua, Handle{Kind::Ball, 1});
        push(lua, Handle{Kind::Court});
        return 3;
    }
    if (call.function == Function::Bounce) {
        push(lua, ball);
        push(lua, paddle);
        push(lua, Handle{Kind::Normal});
        push(lua, Handle{Kind::Court});
        return 4;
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
    case Kind::Ball: return pushOfBall(lua, call, handle.index, nameAt(lua, key));
    case Kind::Paddle: return pushOfPaddle(lua, call, handle.index, nameAt(lua, key));
    case Kind::Court: return pushOfCourt(lua, call, nameAt(lua, key));
    case Kind::Obstacle: return pushOfObstacle(lua, call, handle.index, nameAt(lua, key));
    case Kind::Gravity:
        return nameAt(lua, key).size() == 1 && pushMotion(lua, nameAt(lua, key), call.gravity, {});
    case Kind::Normal:
        return nameAt(lua, key).size() == 1 && pushMotion(lua, nameAt(lua, key), call.normal, {});
    case Kind::Memory: pushFromMemory(lua, memoryOf(call, handle), key); return true;
    case Kind::Paddles:
    case Kind::Obstacles: {
        const lua_Integer place = lua_type(lua, key) == LUA_TNUMBER ? lua_tointeger(lua, key) : 0;
        return 1 <= place && place <= lengthOfList(call, handle.kind) &&
               push(lua, Handle{handle.kind == Kind::Paddles ? Kind::Paddle : Kind::Obstacle,
                                static_cast<int>(place - 1)});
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
    while (count < lengthOfList(call, handle.kind)) {
        lua_pushinteger(lua, ++count);
        lua_rawseti(lua, -2, count);
    }
    for (const Word& word : luaLanguage().vocabulary) {
        // A Pong's scripts go through the same keys as ever.
        if (word.owner == ownerOf(handle.kind) &&
            !(isPlainCall(call) &&
              listsKey("mass spin gravity restitution curve obstacles", word.name))) {
            push(lua, word.name);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

std::string describe(const Handle& handle, const Call& call) {
    if (handle.kind == Kind::Obstacle) {
        const Vec2 place = listOf(call.obstacles)[handle.index].position;
        return fmt::format("obstacle at ({:.7g}, {:.7g})", place.x, place.y);
    }
    if (handle.kind == Kind::Gravity) {
        return fmt::format("({:.6g}, {:.6g})", call.gravity.x + 0.0, call.gravity.y + 0.0);
    }
    return handle.kind == Kind::Paddle
               ? fmt::format("{} paddle", nameOf(call.paddles[handle.index].side))
               : std::string(ownerOf(handle.kind));
}

} // namespace ponglab::script
