// The ball, the paddles and the rest as a script sees them. Each is a handle on the present call,
// so that a mistyped field or a wrong value is caught on the very line.
#pragma once

#include "core/script/call.h"

struct lua_State;

namespace ponglab::script {

struct Handle {
    enum class Kind : std::uint8_t {
        Ball,
        Paddles,
        Court,
        Normal,
        Paddle,
        Memory,
        Gravity,
        Obstacles,
        Obstacle,
        Library
    };

    Kind kind = Kind::Ball;
    int index =
        0; // of a paddle, a ball (0 or 1) or an obstacle. The balls' memories follow the paddles'
};

// Once for a Lua state.
void makeHandles(lua_State* lua);

// Returns how many.
int pushArguments(lua_State* lua, const Call& call);

// Null if the value is something else.
const Handle* handleAt(lua_State* lua, int index);

// Pushes the field whose key is at a place on the stack. False, with nothing pushed, if the handle
// has none. It raises no error.
bool pushField(lua_State* lua, const Handle& handle, int key);

// Pushes a list of its keys.
void pushKeys(lua_State* lua, const Handle& handle);

// "ball", "left paddle"
std::string describe(const Handle& handle, const Call& call);

} // namespace ponglab::script
