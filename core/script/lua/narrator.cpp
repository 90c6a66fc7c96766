#include "core/script/lua/narrator.h"

#include "core/script/lua/lua_api.h"
#include "core/script/lua/sandbox.h"
#include "core/script/lua/variables.h"

#include <ranges>
#include <utility>

namespace ponglab::script {
namespace {

// The instrumented source does more to get the same done.
constexpr int narrationAllowance = 8;

// By bisection, since Lua walks the stack to find each level, and a recursion may have thousands.
int callDepth(lua_State* lua) {
    lua_Debug frame{};
    int low = 0;
    int high = 1;
    while (lua_getstack(lua, high, &frame) != 0) {
        low = high;
        high *= 2;
    }
    while (low < high) {
        const int middle = (low + high) / 2;
        if (lua_getstack(lua, middle, &frame) != 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

std::vector<NamedValue> valuesOf(lua_State* lua, lua_Debug& frame, const Statement& statement,
                                 bool written) {
    std::vector<NamedValue> values;
    for (const NamePath& path : statement.names) {
        if (path.written != written || path.text == "_" ||
            std::ranges::count(values, path.text, &NamedValue::name) > 0) {
            continue;
        }
        if (std::optional<std::string> shown = showVariable(lua, frame, path)) {
            values.push_back({std::string(path.text), std::move(*shown)});
        }
    }
    return values;
}

} // namespace

Narrator::Narrator(const Script& script)
    : script_(script.name), source_(script.text), outline_(outlineOf(source_)) {}

void Narrator::start(const CodeError* failure, std::vector<bool> obstaclesTold) {
    const bool lacksLine = failure != nullptr && failure->line <= 0;
    const bool overBudget = failure != nullptr && isOverBudget(*failure);
    // A call that had no end needs no allowance to get there.
    instructionLimit_ = instructionBudget * (overBudget && !lacksLine ? 1 : narrationAllowance);
    records_.clear();
    unlisted_ = 0;
    obstaclesTold_ = std::move(obstaclesTold);
    farDepth_ = 0;
    farStatement_ = nullptr;
    hadFarRounds_ = false;
    watchesState_ = lacksLine && !overBudget;
    foundChange_ = false;
}

Narrator::Record* Narrator::recordOfLine(int line) {
    const Statement* statement = outline_.statementAt(line);
    if (statement == farStatement_) {
        return nullptr;
    }
    const auto found =
        std::ranges::find(std::views::reverse(records_), statement, &Record::statement);
    return found == records_.rend() || unlisted_ > 0 ? nullptr : &*found;
}

// A line that does something is told even in a far round.
Narrator::Record* Narrator::recordOfDeed(lua_State* lua) {
    const int line = currentLine(lua);
    if (farStatement_ != nullptr && farStatement_ == outline_.statementAt(line)) {
        lua_Debug frame{};
        int level = 0;
        while (lua_getstack(lua, level, &frame) != 0 && lua_getinfo(lua, "S", &frame) != 0 &&
               !isScriptFrame(frame)) {
            ++level;
        }
        if (std::ssize(records_) < maxListedSteps) {
            addRecord(lua, frame, *std::exchange(farStatement_, nullptr), callDepth(lua) - level);
        }
    }
    return recordOfLine(line);
}

// A line is over when the next one of its function begins, or its function has returned.
void Narrator::finishRecords(lua_State* lua, lua_Debug& frame, int depth) {
    for (Record& record : records_) {
        if (!record.finished && record.depth >= depth) {
            record.finished = true;
            // A one-line `if` whose condition failed has written nothing.
            if (record.depth == depth && record.run.answer != false) {
                record.run.code.written = valuesOf(lua, frame, *record.statement, true);
            }
        }
    }
}

void Narrator::onLine(lua_State* lua, lua_Debug& frame) {
    lua_getinfo(lua, "S", &frame);
    if (!isScriptFrame(frame)) {
        return;
    }
    const Sandbox& sandbox = Sandbox::of(lua);
    const Statement* statement = outline_.statementAt(frame.currentline);
    foundChange_ = foundChange_ || (watchesState_ && sandbox.hasHiddenState());
    lastLine_ = foundChange_ || statement == nullptr ? lastLine_ : statement->line;
    if (std::ssize(records_) >= maxListedSteps) {
        unlisted_ += statement != nullptr ? 1 : 0;
        return;
    }
    const int depth = callDepth(lua);
    const auto running = std::ranges::find_if(
        records_, [&](const Record& record) { return !record.finished && record.depth == depth; });
    if (running != records_.end() && statement != nullptr && running->statement == statement &&
        statement->lastLine > statement->line) {
        return; // another line of the same statement
    }
    finishRecords(lua, frame, depth);
    farStatement_ = nullptr;
    if (statement != nullptr && isFarRound(lua, frame, *statement, depth)) {
        farStatement_ = statement;
        hadFarRounds_ = true;
    } else if (statement != nullptr) {
        addRecord(lua, frame, *statement, depth);
    }
}

// What such a round calls belongs to it, and so does the loop's line that ends it.
bool Narrator::isFarRound(lua_State* lua, lua_Debug& frame, const Statement& statement, int depth) {
    if (obstaclesTold_.empty()) {
        return false;
    }
    if (farDepth_ > 0 && depth > farDepth_) {
        return true;
    }
    const auto [place, ofRound] = obstacleInScope(lua, frame, statement);
    const bool endsRound = depth == farDepth_ && place == nobody && statement.line == farLoop_;
    if (statement.text.starts_with("for ") && !ofRound) {
        farLoop_ = statement.line;
    }
    farDepth_ = endsRound || (ofRound && !obstaclesTold_[place]) ? depth : 0;
    return farDepth_ > 0;
}

void Narrator::addRecord(lua_State* lua, lua_Debug& frame, const Statement& statement, int depth) {
    const Call& call = *Sandbox::of(lua).call;
    const bool seeksObstacle = call.obstacles && !statement.text.starts_with("for ");
    const int paddle =
        call.ownPaddle != nobody ? call.ownPaddle : paddleInScope(lua, frame, statement);
    int obstacle = seeksObstacle ? obstacleInScope(lua, frame, statement).place : nobody;
    // A helper works on its caller's.
    for (const Record& caller : records_) {
        if (obstacle == nobody && paddle == nobody && !caller.finished && caller.depth < depth) {
            obstacle = caller.run.obstacle;
        }
    }
    records_.push_back({.statement = &statement,
                        .depth = depth,
                        .run = {.code = {script_, statement.line, statement.lastLine,
                                         statement.text, valuesOf(lua, frame, statement, false)},
                                .paddle = paddle,
                                .position = call.position,
                                .velocity = call.velocity,
                                .obstacle = obstacle,
                                .otherPosition = call.other.position,
                                .otherVelocity = call.other.velocity}});
}

void Narrator::onProbe(lua_State* lua, long long index, int value) {
    if (index < 0 || index >= std::ssize(outline_.probes)) {
        return;
    }
    const Probe& probe = outline_.probes[index];
    Record* record = recordOfLine(probe.line);
    if (record == nullptr) {
        return;
    }
    constexpr std::size_t mostParts = 24; // a loop on one line makes them without end
    const bool held = lua_toboolean(lua, value) != 0;
    switch (probe.kind) {
    case Probe::Kind::Left: record->figures = showValue(lua, value); break;
    case Probe::Kind::Right:
        record->figures += " " + probe.text + " " + showValue(lua, value);
        break;
    case Probe::Kind::Part:
        if (record->run.code.parts.size() < mostParts) {
            record->run.code.parts.push_back(
                {probe.text, std::exchange(record->figures, {}), held});
        }
        break;
    case Probe::Kind::Whole: record->run.answer = held || record->run.answer == true; break;
    }
}

void Narrator::onBallChange(lua_State* lua, Vec2& changed, Vec2 value, bool isVelocity) {
    Record* record = recordOfDeed(lua);
    const bool differs = std::exchange(changed, value) != value;
    if (record != nullptr) {
        const Call& call = *Sandbox::of(lua).call;
        LineRun& run = record->run;
        run.code.turnedBall = run.code.turnedBall || (isVelocity && differs);
        run.code.movedBall = run.code.movedBall || !isVelocity;
        run.position = call.position;
        run.velocity = call.velocity;
        run.otherPosition = call.other.position;
        run.otherVelocity = call.other.velocity;
    }
}

void Narrator::onHit(lua_State* lua) {
    recordOfDeed(lua);
}

void Narrator::onPrint(lua_State* lua, const std::string& text) {
    Record* record = recordOfDeed(lua);
    if (record != nullptr && std::ssize(record->run.code.printed) < maxPrintedLines) {
        record->run.code.printed.push_back(text);
    }
}

void Narrator::addSteps(Trace& trace, const Call& call) {
    for (Record& record : records_) {
        addLineStep(trace, call, std::move(record.run));
    }
    if (hadFarRounds_) {
        addFarRounds(trace, call);
    }
    trace.unlistedSteps += unlisted_;
}

} // namespace ponglab::script
