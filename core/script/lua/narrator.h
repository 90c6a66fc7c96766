// Watches a second, instrumented run of a call, and writes down the lines that ran.
//
// A call is a pure function, so this run does just what the first did. It changes no result.
#pragma once

#include "core/script/call.h"
#include "core/script/lua/outline.h"
#include "core/script/script.h"

struct lua_State;
struct lua_Debug;

namespace ponglab::script {

class Narrator {
public:
    explicit Narrator(const Script& script);

    const std::string& instrumentedSource() const { return outline_.instrumented; }

    // Takes the first run's failure, if it had one.
    void start(const CodeError* failure);
    int instructionLimit() const { return instructionLimit_; }

    void onLine(lua_State* lua, lua_Debug& frame);
    void onProbe(lua_State* lua, long long index, int value);
    void onBallChanged(lua_State* lua, bool turned);
    void onPrint(lua_State* lua, const std::string& text);

    // The line that changed such a value, or else the last that ran.
    int lineToBlame() const { return lastLine_; }

    void addSteps(Trace& trace, const Call& call);

private:
    struct Record {
        const Statement* statement = nullptr;
        int depth = 0;         // of its function's call
        bool finished = false; // what it wrote has been read
        int paddle = nobody;   // that its function has in a variable
        std::optional<bool> answer;
        Vec2 position; // the ball's, after the line
        Vec2 velocity;
        CodeLine code;
        std::string figures; // of the comparison that is being made
    };

    Record* recordOfLine(int line);
    void finishRecords(lua_State* lua, lua_Debug& frame, int depth);

    std::string script_;
    std::string source_;
    Outline outline_;
    std::vector<Record> records_;
    int unlisted_ = 0;
    int lastLine_ = 0;
    int instructionLimit_ = 0;
    bool watchesState_ = false; // it looks after each line for a change to what the top level made
    bool foundChange_ = false;
};

} // namespace ponglab::script
