#include "core/script/lua/runner.h"

#include "core/model/utf8_text.h"
#include "core/script/line_steps.h"
#include "core/script/lua/hints.h"
#include "core/script/lua/narrator.h"
#include "core/script/lua/sandbox.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

constexpr std::size_t maxCachedSandboxes = 8;

// A sandbox takes as long to set up as a hundred calls, so each thread keeps its latest few.
struct Cached {
    std::uint64_t serial = 0;
    bool narrated = false;
    std::vector<double> sliders; // that its top level saw
    std::unique_ptr<Narrator> narrator;
    std::unique_ptr<Sandbox> sandbox; // null once a call has spoiled it
};

Cached& cachedFor(const Script& script, const SliderValues& values, bool narrated) {
    thread_local std::vector<Cached> cache;
    const auto valueNow = [&](const Slider& slider) { return valueOf(slider, values); };
    const auto found = std::ranges::find_if(cache, [&](const Cached& each) {
        return each.serial == script.serial && each.narrated == narrated &&
               std::ranges::equal(each.sliders, script.sliders, {}, {}, valueNow);
    });
    if (found != cache.end()) {
        return *found;
    }
    if (cache.size() == maxCachedSandboxes) {
        cache.erase(cache.begin());
    }
    Cached& fresh = cache.emplace_back(Cached{
        script.serial, narrated, {}, narrated ? std::make_unique<Narrator>(script) : nullptr});
    std::ranges::transform(script.sliders, std::back_inserter(fresh.sliders), valueNow);
    return fresh;
}

// A used sandbox may have a larger stack than a new one, and so a little more memory to spare. A
// call that needs much is therefore decided in a new one, and leaves no sandbox behind.
Call runPlain(const Script& script, const Call& arguments, Trace* trace) {
    Cached& cached = cachedFor(script, *arguments.sliders, false);
    const bool isNew = !cached.sandbox;
    std::unique_ptr<Sandbox> sandbox =
        isNew ? std::make_unique<Sandbox>(script, *arguments.sliders) : std::move(cached.sandbox);
    Call call = arguments;
    sandbox->run(call, trace);
    if (sandbox->allocatedInLastCall() <= memoryBudget / 8) {
        cached.sandbox = std::move(sandbox);
    } else if (!isNew) {
        runPlain(script, arguments, nullptr);
    }
    return call;
}

// Its failure is no news: the plain run has had the same.
Narrator& runNarrated(const Script& script, Call call, const CodeError* failure) {
    Cached& cached = cachedFor(script, *call.sliders, true);
    try {
        cached.narrator->start(nullptr);
        if (!cached.sandbox) {
            cached.sandbox =
                std::make_unique<Sandbox>(script, *call.sliders, cached.narrator.get());
        }
        if (call.function != Function::TopLevel) {
            cached.narrator->start(failure, obstaclesToTell(call));
            cached.sandbox->run(call, nullptr);
        }
    } catch (const CodeFailure&) {
        cached.sandbox.reset();
    }
    return *cached.narrator;
}

void narrate(const Script& script, const Call& call, Trace* trace, const CodeError* failure) {
    if (wantsSteps(trace)) {
        runNarrated(script, call, failure).addSteps(*trace, call);
    }
}

// Finds an error's line if Lua could not, and puts it in plain words.
CodeError explained(CodeError error, const Script& script, const Call& call) {
    if (error.line <= 0) {
        error.line = std::max(runNarrated(script, call, &error).lineToBlame(), 1);
    }
    explainRuntimeError(error, script.text);
    error.message = printable(error.message);
    return error;
}

// What would let one instruction do unbounded work.
void checkTokens(const Script& script, const std::vector<Token>& tokens) {
    for (const Token& token : tokens) {
        if (token.isOneOf("...")) {
            throw CodeFailure(
                {script.name, token.line, "A script cannot use three dots. Pass a table instead."});
        }
        if (token.text.size() > maxTextBytes) {
            throw CodeFailure({script.name, token.line,
                               fmt::format("A text has at most {} bytes.", maxTextBytes)});
        }
    }
}

} // namespace

void loadLua(Script& script) {
    checkTokens(script, tokenize(script.text));
    const SliderValues usual;
    try {
        const Sandbox sandbox(script, usual);
        script.sliders = sandbox.sliders;
        script.hasUpdate = sandbox.defines(Function::Update);
        script.hasBounce = sandbox.defines(Function::Bounce);
        script.hasSteer = sandbox.defines(Function::Steer);
        script.hasCollide = sandbox.defines(Function::Collide);
    } catch (const CodeFailure& failure) {
        throw CodeFailure(explained(failure.error, script, {.sliders = &usual}));
    }
}

Call runCall(const Script& script, const Call& call, Trace* trace) {
    try {
        Call done = runPlain(script, call, trace);
        narrate(script, call, trace, nullptr);
        return done;
    } catch (const CodeFailure& failure) {
        narrate(script, call, trace, &failure.error);
        throw CodeFailure(explained(failure.error, script, call));
    }
}

} // namespace ponglab::script
