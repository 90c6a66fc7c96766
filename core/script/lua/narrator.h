// Watches a second, instrumented run of a call, and writes down the lines that ran.
//
// A call is a pure function, so this run does just what the first did. It changes no result.
#pragma once

#include "core/script/line_steps.h"
#include "core/script/lua/outline.h"
#include "core/script/script.h"

struct lua_State;
struct lua_Debug;

namespace ponglab::script {

class Narrator {
public:
    explicit Narrator(const Script& script);

    const std::string& instrumentedSource() const { return outline_.instrumented; }

    // Takes the first run's failure, if it had one, and which obstacles are worth telling of.
    void start(const CodeError* failure, std::vector<bool> obstaclesTold = {});
    int instructionLimit() const { return instructionLimit_; }

    void onLine(lua_State* lua, lua_Debug& frame);
    void onProbe(lua_State* lua, long long index, int value);
    // Makes the change too, since a line is told with the values that it found.
    void onBallChange(lua_State* lua, Vec2& changed, Vec2 value, bool isVelocity);
    void onHit(lua_State* lua);
    void onPrint(lua_State* lua, const std::string& text);

    // The line that changed such a value, or else the last that ran.
    int lineToBlame() const { return lastLine_; }

    void addSteps(Trace& trace, const Call& call);

private:
    struct Record {
        const Statement* statement = nullptr;
        int depth = 0;         // of its function's call
        bool finished = false; // what it wrote has been read
        LineRun run;
        std::string figures; // of the comparison that is being made
    };

    void addRecord(lua_State* lua, lua_Debug& frame, const Statement& statement, int depth);
    bool isFarRound(lua_State* lua, lua_Debug& frame, const Statement& statement, int depth);
    Record* recordOfLine(int line);
    Record* recordOfDeed(lua_State* lua);
    void finishRecords(lua_State* lua, lua_Debug& frame, int depth);

    std::string script_;
    std::string source_;
    Outline outline_;
    std::vector<Record> records_;
    int unlisted_ = 0;
    std::vector<bool> obstaclesTold_;
    int farDepth_ = 0; // of the function that is in a round about a far obstacle; 0 if none is
    const Statement* farStatement_ = nullptr; // that is running there, with no record
    int farLoop_ = 0;                         // the line of the loop whose rounds those are
    bool hadFarRounds_ = false;
    int lastLine_ = 0;
    int instructionLimit_ = 0;
    bool watchesState_ = false; // it looks after each line for a change to what the top level made
    bool foundChange_ = false;
};

} // namespace ponglab::script
