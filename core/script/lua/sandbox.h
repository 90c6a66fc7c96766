// One script in a Lua state of its own, which reaches nothing but the call that it is given.
//
// Lua is linked as C++, so its errors are exceptions and destructors run.
#pragma once

#include "core/script/budget.h"
#include "core/script/call.h"
#include "core/script/lua/state_guard.h"
#include "core/script/script.h"

namespace ponglab::script {

// Enough to sort several thousand items, and spent in about a hundredth of a second.
inline constexpr int instructionBudget = 1'000'000;
inline constexpr std::size_t memoryBudget = std::size_t{4} << 20U;
inline constexpr std::size_t maxTextBytes = 1000;

class Narrator;

// Where the registry keeps the Lua values that C++ needs.
enum Slot : std::uint8_t {
    EnvironmentSlot = 3,
    ScratchSlot, // globals that a call has made up
    GuardSlot,
    FunctionSlots, // by Function
    HandleSlots = FunctionSlots + 5,
};

class Sandbox {
public:
    // Runs the top level. With a narrator it runs the instrumented source. Throws CodeFailure.
    Sandbox(const Script& script, const SliderValues& values, Narrator* teller = nullptr);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    // Throws CodeFailure, whose line is 0 if Lua cannot say. The sandbox is then of no further use.
    void run(Call& arguments, Trace* trace);

    bool defines(Function function) const;
    bool hasHiddenState() const { return guard_.firstChange(lua_.get()) != nullptr; }
    std::size_t allocatedInLastCall() const { return allocated_; }

    // For the functions that a script calls.
    static Sandbox& of(lua_State* lua);
    // Tables and closures are numbered as they are made. Takes what lua_topointer gives for one.
    static std::int64_t serialOf(const void* object);
    void charge(double instructions);
    Call* call = nullptr;
    Trace* output = nullptr; // null if nobody reads what it prints and draws
    Narrator* narrator = nullptr;
    std::vector<Slider> sliders;

private:
    struct Closer {
        void operator()(lua_State* lua) const;
    };

    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void onHook(lua_State* lua, lua_Debug* event);
    static int onError(lua_State* lua);

    bool isOutOfInstructions() const;
    void load(std::string_view source);
    void callMetered(int arguments);
    void clearScratch();
    void checkResults(Call& done);
    [[noreturn]] void fail(std::string message, int line = 0,
                           CodeError::Cause cause = CodeError::Cause::Code) const;

    std::string name_;
    std::size_t allocated_ = 0;
    std::int64_t blocksMade_ = 0;
    double instructions_ = 0; // a list with holes can claim any length
    bool metered_ = false;
    bool textTooLong_ = false;
    int errorLine_ = 0;
    StateGuard guard_;
    std::unique_ptr<lua_State, Closer> lua_;
};

// The line of the script that is running, or 0.
int currentLine(lua_State* lua);
bool isScriptFrame(const lua_Debug& frame);

// Raises a Lua error.
[[noreturn]] void raise(lua_State* lua, const std::string& message);

} // namespace ponglab::script
