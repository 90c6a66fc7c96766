#include "core/script/lua/sandbox.h"

#include "core/script/lua/handles.h"
#include "core/script/lua/hints.h"
#include "core/script/lua/library.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/narrator.h"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <cstring>

namespace ponglab::script {
namespace {

constexpr const char* chunkName = "=script";
constexpr int instructionsPerHook = 1000;

// It stands before each block of memory that Lua gets.
struct alignas(std::max_align_t) BlockHeader {
    std::int64_t serial;
};

// Splits "script:12: message".
std::pair<int, std::string> withoutPlace(const std::string& message) {
    const std::size_t colon = message.find(": ");
    const bool own = message.starts_with("script:");
    if (colon == std::string::npos || !(own || message.starts_with("prelude:"))) {
        return {0, message};
    }
    int line = 0;
    if (own) {
        std::from_chars(message.data() + 7, message.data() + message.size(), line);
    }
    return {line, message.substr(colon + 2)};
}

// From here on, a new global goes to a scratch table that is emptied after each call.
void divertNewGlobals(lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EnvironmentSlot);
    lua_newtable(lua); // the scratch table, which falls back on the library as the globals did
    lua_getmetatable(lua, -2);
    lua_setmetatable(lua, -2);
    lua_createtable(lua, 0, 2);
    for (const char* event : {"__index", "__newindex"}) {
        lua_pushvalue(lua, -2);
        lua_setfield(lua, -2, event);
    }
    lua_setmetatable(lua, -3);
    lua_rawseti(lua, LUA_REGISTRYINDEX, ScratchSlot);

    for (const Function function :
         {Function::Update, Function::Bounce, Function::Steer, Function::Collide}) {
        lua_pushstring(lua, nameOf(function));
        lua_rawget(lua, -2);
        lua_rawseti(lua, LUA_REGISTRYINDEX, FunctionSlots + static_cast<int>(function));
    }
    lua_pop(lua, 1);
}

} // namespace

void Sandbox::Closer::operator()(lua_State* lua) const {
    lua_close(lua);
}

Sandbox& Sandbox::of(lua_State* lua) {
    return **static_cast<Sandbox**>(lua_getextraspace(lua));
}

// It counts all that a call asks for and never what is freed, so that the garbage collector's
// timing has no say. For a new block, `oldSize` is the kind of object.
void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize) {
    BlockHeader* header = block == nullptr ? nullptr : static_cast<BlockHeader*>(block) - 1;
    if (newSize == 0) {
        std::free(header);
        return nullptr;
    }
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    const std::size_t had = block == nullptr ? 0 : oldSize;
    if (self.metered_ && newSize > had) {
        constexpr std::size_t textHeader = 32;
        const bool tooLong =
            block == nullptr && oldSize == LUA_TSTRING && newSize > maxTextBytes + textHeader;
        self.textTooLong_ = self.textTooLong_ || tooLong;
        self.allocated_ += std::min(newSize - had, memoryBudget + 1);
        if (tooLong || self.allocated_ > memoryBudget) {
            return nullptr;
        }
    }
    auto* resized = static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + newSize));
    if (resized == nullptr) {
        return nullptr;
    }
    resized->serial = ++self.blocksMade_; // the block of a table or a closure is never resized
    return resized + 1;
}

std::int64_t Sandbox::serialOf(const void* object) {
    return (static_cast<const BlockHeader*>(object) - 1)->serial;
}

bool Sandbox::isOutOfInstructions() const {
    return instructions_ > (narrator != nullptr ? narrator->instructionLimit() : instructionBudget);
}

void Sandbox::charge(double instructions) {
    instructions_ += instructions;
    if (isOutOfInstructions()) {
        raise(
            lua_.get(),
            fmt::format("This ran for more than {} instructions in one call. Is there a loop that "
                        "never ends, or a function that calls itself for ever?",
                        instructionBudget));
    }
}

void Sandbox::onHook(lua_State* lua, lua_Debug* event) {
    Sandbox& self = of(lua);
    if (event->event == LUA_HOOKCOUNT) {
        self.charge(instructionsPerHook);
    } else {
        self.metered_ = false;
        self.narrator->onLine(lua, *event);
        self.metered_ = true;
    }
}

int Sandbox::onError(lua_State* lua) {
    of(lua).errorLine_ = currentLine(lua);
    return 1;
}

Sandbox::Sandbox(const Script& script, const SliderValues& values, Narrator* teller)
    : narrator(teller), sliders(script.sliders), name_(script.name),
      lua_(lua_newstate(allocate, this)) {
    lua_State* lua = lua_.get();
    if (lua == nullptr) {
        throw std::bad_alloc();
    }
    *static_cast<Sandbox**>(lua_getextraspace(lua)) = this;
    lua_pushcfunction(lua, onError); // it stays at the bottom of the stack
    makeHandles(lua);
    pushEnvironment(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EnvironmentSlot);

    load(narrator != nullptr ? narrator->instrumentedSource() : script.text);
    Call top{.sliders = &values};
    call = &top;
    callMetered(0);
    call = nullptr;
    lua_settop(lua, 1);
    divertNewGlobals(lua);
    if (!guard_.watch(lua)) {
        fail(
            fmt::format("The top of the script keeps more than {} values.", StateGuard::maxValues));
    }
}

void Sandbox::load(std::string_view source) {
    lua_State* lua = lua_.get();
    if (luaL_loadbufferx(lua, source.data(), source.size(), chunkName, "t") != LUA_OK) {
        const auto [line, message] = withoutPlace(lua_tostring(lua, -1));
        CodeError error{name_, line, message};
        explainSyntaxError(error, source);
        throw CodeFailure(error);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EnvironmentSlot);
    lua_setupvalue(lua, -2, 1);
}

bool Sandbox::defines(Function function) const {
    const int type =
        lua_rawgeti(lua_.get(), LUA_REGISTRYINDEX, FunctionSlots + static_cast<int>(function));
    lua_pop(lua_.get(), 1);
    return type == LUA_TFUNCTION;
}

void Sandbox::callMetered(int arguments) {
    lua_State* lua = lua_.get();
    allocated_ = 0;
    instructions_ = 0;
    lua_sethook(lua, onHook, LUA_MASKCOUNT | (narrator != nullptr ? LUA_MASKLINE : 0),
                instructionsPerHook);
    metered_ = true;
    const int status = lua_pcall(lua, arguments, 1, 1);
    metered_ = false;
    using enum CodeError::Cause;
    if (status == LUA_ERRMEM && textTooLong_) {
        fail(fmt::format("This made a text longer than {} bytes.", maxTextBytes));
    }
    // Lua may word a refusal of memory in its own way, as table.unpack does.
    if (status == LUA_ERRMEM || (status != LUA_OK && allocated_ > memoryBudget)) {
        fail(fmt::format("This asked for more than {} MiB of memory in one call. Does a table grow "
                         "without end, or a function call itself for ever?",
                         memoryBudget >> 20U),
             0, OverBudget);
    }
    if (status != LUA_OK) {
        fail(withoutPlace(textOf(lua, -1)).second, errorLine_,
             isOutOfInstructions() ? OverBudget : Code);
    }
}

void Sandbox::run(Call& arguments, Trace* trace) {
    lua_State* lua = lua_.get();
    call = &arguments;
    output = trace != nullptr && trace->keepsOutput ? trace : nullptr;
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, FunctionSlots + static_cast<int>(arguments.function)) !=
        LUA_TFUNCTION) {
        fail(fmt::format("With the sliders as they are, the script has no {}.",
                         nameOf(arguments.function)),
             1);
    }
    callMetered(pushArguments(lua, arguments));
    checkResults(arguments);
    lua_pop(lua, 1);
    clearScratch();
    if (const std::string* changed = guard_.firstChange(lua)) {
        fail(
            fmt::format("This changes {}, which was made at the top of the script. Rewinding could "
                        "not bring its old value back. {}",
                        *changed, memoryAdvice));
    }
    arguments.work = static_cast<int>(instructions_) / instructionsPerHook;
}

void Sandbox::checkResults(Call& done) {
    lua_State* lua = lua_.get();
    if (done.function == Function::Steer) {
        if (lua_type(lua, -1) != LUA_TNUMBER || std::isnan(lua_tonumber(lua, -1))) {
            fail(fmt::format("steer must return a number from -1 to 1, and it returned {}.",
                             lua_isnil(lua, -1) ? "nothing" : quotedTextOf(lua, -1)));
        }
        done.steering = std::clamp(lua_tonumber(lua, -1), -1.0, 1.0);
    }
    if (done.mustLeave && dot(done.velocity, done.normal) < 0) {
        fail(fmt::format(
            "bounce must send the ball away from the paddle, but it left ball.vx = {:.6g} "
            "and ball.vy = {:.6g}, and the normal is ({}, {}).",
            done.velocity.x, done.velocity.y, done.normal.x + 0.0, done.normal.y + 0.0));
    }
}

void Sandbox::clearScratch() {
    lua_State* lua = lua_.get();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, ScratchSlot);
    lua_pushnil(lua);
    if (lua_next(lua, -2) != 0) {
        // A new table, so that no trace of this call's globals is left, not even its size.
        lua_rawgeti(lua, LUA_REGISTRYINDEX, EnvironmentSlot);
        lua_getmetatable(lua, 2);
        lua_setmetatable(lua, -2);
        divertNewGlobals(lua);
    }
    lua_settop(lua, 1);
}

void Sandbox::fail(std::string message, int line, CodeError::Cause cause) const {
    throw CodeFailure({name_, line, std::move(message), cause});
}

bool isScriptFrame(const lua_Debug& frame) {
    return std::strcmp(frame.source, chunkName) == 0;
}

int currentLine(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; level < 20 && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (isScriptFrame(frame)) {
            return frame.currentline;
        }
    }
    return 0;
}

void raise(lua_State* lua, const std::string& message) {
    lua_pushlstring(lua, message.data(), std::min(message.size(), maxTextBytes));
    lua_error(lua);
    std::abort(); // lua_error never returns
}

} // namespace ponglab::script
