// The way back, of protocol.h.
#include "core/model/utf8_text.h"
#include "core/script/line_steps.h"
#include "core/script/python/hints.h"
#include "core/script/python/protocol.h"
#include "core/script/sliders.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <charconv>
#include <cstring>
#include <utility>

namespace ponglab::python {
namespace {

constexpr std::size_t longestField = 900;

std::string_view takeUpTo(std::string_view& text, char end) {
    const std::string_view part = text.substr(0, text.find(end));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

[[noreturn]] void refuseAnswer(const Script& script) {
    throw CodeFailure({script.name, 1, "Python gave an answer that cannot be read."});
}

// Its fields are read in order.
struct Note {
    const Script& script;
    std::string_view rest;
    std::string_view kind = takeUpTo(rest, '\t');

    std::string text() { return excerptOf(takeUpTo(rest, '\t'), longestField); }

    double number() {
        const std::string_view field = takeUpTo(rest, '\t');
        double value = NAN;
        fast_float::from_chars(field.data(), field.data() + field.size(), value);
        if (std::isnan(value)) {
            refuseAnswer(script);
        }
        return value;
    }

    int whole(int least, int most) {
        return static_cast<int>(std::clamp<double>(number(), least, most));
    }
    bool truth() { return number() != 0; }
    int line() { return whole(1, 1 + static_cast<int>(std::ranges::count(script.text, '\n'))); }
    Vec2 pair() { return {number(), number()}; }
};

template <typename Take>
void forEachNote(const Script& script, std::string_view notes, Take take) {
    while (!notes.empty()) {
        take(Note{script, takeUpTo(notes, '\n')});
    }
}

std::int64_t integerIn(const std::string& text) {
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

void takeMemory(Note note, Call& call) {
    const int owner = note.whole(0, maxPaddles);
    MemoryTable& memory =
        owner == 0 ? call.ballMemory
        : call.function == script::Function::Collide
            ? call.other.memory
            : call.paddles[call.ownPaddle == nobody ? owner - 1 : call.ownPaddle].memory;
    MemoryEntry entry;
    if (const std::string key = note.text(); isMemoryName(key)) {
        entry.key = key;
    } else {
        entry.key = integerIn(key);
    }
    if (const std::string type = note.text(); type == "bool") {
        entry.value = note.text() == "True";
    } else if (type == "int") {
        entry.value = integerIn(note.text());
    } else if (entry.value = note.number(); !std::isfinite(std::get<double>(entry.value))) {
        refuseAnswer(note.script);
    }
    const auto place = std::ranges::lower_bound(memory, entry.key, {}, &MemoryEntry::key);
    if (std::ssize(memory) == maxMemoryEntries ||
        (place != memory.end() && place->key == entry.key)) {
        refuseAnswer(note.script);
    }
    memory.insert(place, std::move(entry));
}

void takeOutput(Note note, Trace& output) {
    constexpr std::array<std::string_view, 6> kinds{"point", "line",   "arrow",
                                                    "box",   "circle", "label"};
    if (note.kind == "print" && std::ssize(output.printed) < maxPrintedLines) {
        output.printed.push_back(note.text());
    } else if (note.kind == "draw") {
        const auto kind = std::ranges::find(kinds, note.text()) - kinds.begin();
        script::addDrawing(output, {static_cast<Drawing::Kind>(kind % std::ssize(kinds)),
                                    note.pair(), note.pair(), note.text()});
    }
}

[[noreturn]] void throwFailure(Note note) {
    const int line = note.line();
    const std::string cause = note.text();
    CodeError error{note.script.name, line, note.text(),
                    cause == "budget" ? CodeError::Cause::OverBudget : CodeError::Cause::Code};
    if (cause == "state") {
        error.message += fmt::format(" {}", memoryAdvice);
    } else if (cause == "code") {
        addAdvice(error, note.script.text);
    }
    throw CodeFailure(error);
}

bool isWithin(Vec2 value, double most) {
    return std::abs(value.x) <= most && std::abs(value.y) <= most;
}

bool isPossible(Vec2 position, Vec2 velocity, Vec2 formerVelocity) {
    return isWithin(position, script::farthestPlace) &&
           (velocity == formerVelocity || isWithin(velocity, 2 * maxBallSpeed));
}

void takeHit(Note note, Call& call) {
    const int count = static_cast<int>(script::listOf(call.obstacles).size());
    const int place = note.whole(nobody, count);
    if (call.function != script::Function::Update || place == nobody || place == count ||
        std::ssize(call.struck) == script::maxHitsInACall) {
        refuseAnswer(note.script);
    }
    call.struck.push_back(place);
}

void takeOtherBall(Note note, script::OtherBall& other) {
    const Vec2 position = note.pair();
    const Vec2 velocity = note.pair();
    if (!isPossible(position, velocity, other.velocity)) {
        refuseAnswer(note.script);
    }
    other.position = position;
    other.velocity = velocity;
}

// A crowd has dozens of calls in a tick, all of one script.
std::span<const script::Token> keptTokensOf(const Script& script) {
    thread_local std::string text;
    thread_local std::vector<script::Token> tokens;
    if (text != script.text) {
        text = script.text;
        tokens = script.language->tokenize(text);
    }
    return tokens;
}

script::LineRun lineRunOf(Note note, const Call& call, std::span<const script::Token> tokens) {
    script::LineRun run{{note.script.name, note.line(), note.line()}};
    const auto first = std::ranges::lower_bound(tokens, run.code.line, {}, &script::Token::line);
    run.code.text = printable(script::sourceTextOf(
        {first, std::ranges::upper_bound(first, tokens.end(), run.code.lastLine, {},
                                         &script::Token::line)}));
    if (const std::string answer = note.text(); !answer.empty()) {
        run.answer = answer == "1";
    }
    const int paddle = note.whole(nobody, call.paddleCount - 1);
    run.paddle = call.ownPaddle != nobody ? call.ownPaddle : paddle;
    run.position = closestPoint(boxAround({}, script::farthestPlace), note.pair());
    run.velocity = closestPoint(boxAround({}, maxBallSpeed), note.pair());
    run.code.movedBall = note.truth();
    run.code.turnedBall = note.truth();
    run.obstacle = note.whole(nobody, static_cast<int>(script::listOf(call.obstacles).size()) - 1);
    run.otherPosition = closestPoint(boxAround({}, script::farthestPlace), note.pair());
    run.otherVelocity = closestPoint(boxAround({}, maxBallSpeed), note.pair());
    return run;
}

void takeDetail(Note note, CodeLine& code) {
    if (note.kind == "read" || note.kind == "written") {
        (note.kind == "read" ? code.read : code.written).push_back({note.text(), note.text()});
    } else if (note.kind == "part") {
        code.parts.push_back({note.text(), note.text(), note.truth()});
    } else if (note.kind == "printed") {
        code.printed.push_back(note.text());
    }
}

} // namespace

std::vector<Answer> answersIn(std::string_view reply) {
    std::vector<Answer> answers;
    std::array<double, 5> numbers{};
    std::array<std::uint32_t, 3> counts{};
    while (reply.size() >= sizeof numbers + sizeof counts) {
        std::memcpy(numbers.data(), reply.data(), sizeof numbers);
        std::memcpy(counts.data(), &reply[sizeof numbers], sizeof counts);
        reply.remove_prefix(sizeof numbers + sizeof counts);
        const auto [x, y, vx, vy, steering] = numbers;
        answers.push_back({{x, y},
                           {vx, vy},
                           steering,
                           counts[0],
                           counts[1],
                           std::string(reply.substr(0, counts[2]))});
        reply.remove_prefix(answers.back().notes.size());
    }
    return answers;
}

Answer answerOfFailure(int line, std::string_view cause, std::string_view message) {
    return {.notes = fmt::format("error\t{}\t{}\t{}\n", line, cause, message)};
}

Call afterAnswer(const Script& script, Call call, const Answer& answer, Trace* output) {
    call.ballMemory.clear();
    call.other.memory.clear();
    call.struck.clear();
    for (int paddle = 0; paddle < maxPaddles; ++paddle) {
        if (call.ownPaddle == nobody || call.ownPaddle == paddle) {
            call.paddles[paddle].memory.clear();
        }
    }
    forEachNote(script, answer.notes, [&](Note note) {
        if (note.kind == "error") {
            throwFailure(note);
        } else if (note.kind == "memory") {
            takeMemory(note, call);
        } else if (note.kind == "hit") {
            takeHit(note, call);
        } else if (note.kind == "other" && call.function == script::Function::Collide) {
            takeOtherBall(note, call.other);
        } else if (output != nullptr) {
            takeOutput(note, *output);
        }
    });
    if (!isPossible(answer.position, answer.velocity, call.velocity) ||
        !isWithin({answer.steering, 0}, 1) ||
        (call.mustLeave && dot(answer.velocity, call.normal) < 0)) {
        refuseAnswer(script);
    }
    constexpr std::uint32_t stepsLikeAThousandInstructions = 100;
    call.position = answer.position;
    call.velocity = answer.velocity;
    call.steering = answer.steering;
    call.draws = answer.draws;
    call.work = static_cast<int>(answer.steps / stepsLikeAThousandInstructions);
    return call;
}

void takeDefinitions(Script& script, const Answer& answer) {
    forEachNote(script, answer.notes, [&](Note note) {
        if (note.kind == "error") {
            throwFailure(note);
        } else if (note.kind == "defines") {
            const std::string name = note.text();
            (name == "update"    ? script.hasUpdate
             : name == "bounce"  ? script.hasBounce
             : name == "collide" ? script.hasCollide
                                 : script.hasSteer) = true;
        } else if (note.kind == "slider") {
            const Slider slider{note.text(), note.number(), note.number(), note.number()};
            if (const std::string problem = script::problemWith(slider); !problem.empty()) {
                throw CodeFailure({script.name, note.line(), problem});
            }
            if (script.sliders.size() == script::maxSliders ||
                std::ranges::count(script.sliders, slider.name, &Slider::name) > 0) {
                refuseAnswer(script);
            }
            script.sliders.push_back(slider);
        }
    });
}

void addNarration(Trace& trace, const Script& script, const Call& call, const Answer& answer) {
    const std::span tokens = keptTokensOf(script);
    std::vector<script::LineRun> lines;
    bool hadFarRounds = false;
    forEachNote(script, answer.notes, [&](Note note) {
        if (note.kind == "unlisted") {
            trace.unlistedSteps = std::min(trace.unlistedSteps + note.whole(0, 1 << 24), 1 << 24);
        } else if (note.kind == "far") {
            hadFarRounds = true;
        } else if (note.kind == "step") {
            lines.push_back(lineRunOf(note, call, tokens));
        } else if (!lines.empty()) {
            takeDetail(note, lines.back().code);
        }
    });
    for (script::LineRun& line : lines) {
        addLineStep(trace, call, std::move(line));
    }
    if (hadFarRounds) {
        script::addFarRounds(trace, call);
    }
}

} // namespace ponglab::python
