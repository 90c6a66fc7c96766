#include "core/script/lua/narrator.h"

#include "core/script/line_steps.h"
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

void Narrator::start(const CodeError* failure) {
    const bool lacksLine = failure != nullptr && failure->line <= 0;
    const bool overBudget = failure != nullptr && isOverBudget(*failure);
    // A call that had no end needs no allowance to get there.
    instructionLimit_ = instructionBudget * (overBudget && !lacksLine ? 1 : narrationAllowance);
    records_.clear();
    unlisted_ = 0;
    watchesState_ = lacksLine && !overBudget;
    foundChange_ = false;
}

Narrator::Record* Narrator::recordOfLine(int line) {
    const Statement* statement = outline_.statementAt(line);
    const auto found =
        std::ranges::find(std::views::reverse(records_), statement, &Record::statement);
    return found == records_.rend() || unlisted_ > 0 ? nullptr : &*found;
}

// A line is over when the next one of its function begins, or its function has returned.
void Narrator::finishRecords(lua_State* lua, lua_Debug& frame, int depth) {
    for (Record& record : records_) {
        if (!record.finished && record.depth >= depth) {
            record.finished = true;
            // A one-line `if` whose condition failed has written nothing.
            if (record.depth == depth && record.answer != false) {
                record.code.written = valuesOf(lua, frame, *record.statement, true);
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
    if (statement != nullptr) {
        const Call& call = *sandbox.call;
        records_.push_back({.statement = statement,
                            .depth = depth,
                            .paddle = call.ownPaddle != nobody
                                          ? call.ownPaddle
                                          : paddleInScope(lua, frame, *statement),
                            .position = call.position,
                            .velocity = call.velocity,
                            .code = {script_, statement->line, statement->lastLine, statement->text,
                                     valuesOf(lua, frame, *statement, false)}});
    }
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
        if (record->code.parts.size() < mostParts) {
            record->code.parts.push_back({probe.text, std::exchange(record->figures, {}), held});
        }
        break;
    case Probe::Kind::Whole: record->answer = held || record->answer == true; break;
    }
}

void Narrator::onBallChanged(lua_State* lua, bool turned) {
    if (Record* record = recordOfLine(currentLine(lua))) {
        const Call& call = *Sandbox::of(lua).call;
        record->code.turnedBall =
            record->code.turnedBall || (turned && call.velocity != record->velocity);
        record->code.movedBall = record->code.movedBall || !turned;
        record->position = call.position;
        record->velocity = call.velocity;
    }
}

void Narrator::onPrint(lua_State* lua, const std::string& text) {
    Record* record = recordOfLine(currentLine(lua));
    if (record != nullptr && std::ssize(record->code.printed) < maxPrintedLines) {
        record->code.printed.push_back(text);
    }
}

void Narrator::addSteps(Trace& trace, const Call& call) {
    for (Record& record : records_) {
        addLineStep(trace, call,
                    {std::move(record.code), record.answer, record.paddle, record.position,
                     record.velocity});
    }
    trace.unlistedSteps += unlisted_;
}

} // namespace ponglab::script
