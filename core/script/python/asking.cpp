#include "core/script/python/asking.h"

#include "core/script/budget.h"
#include "core/script/python/interpreter.h"
#include "core/script/python/protocol.h"

#include <fmt/format.h>

namespace ponglab::python {
namespace {

using namespace std::chrono_literals;
using script::Function;
using script::LookAhead;

// The harness counts steps. These are for what it cannot count, such as one huge multiplication.
constexpr auto patienceForCall = 1s;
constexpr auto patienceForLoading = 2500ms;
// Each stop takes seconds, and `check` has thousands of calls.
constexpr int mostStops = 3;

std::atomic<Exchange> installedExchange = nullptr;

Reply exchange(const Script& script, const Request& request, Detail detail, int ticksAhead = 0,
               bool isRetry = false) {
    const Exchange installed = installedExchange;
    if (installed == nullptr) {
        throw Unavailable("This program cannot run Python.");
    }
    const std::string bytes = request.bytes(detail, ticksAhead, isRetry);
    Reply reply =
        installed(script.origin, bytes, isLoading(bytes) ? patienceForLoading : patienceForCall);
    script.answers->ranUnconfined = !reply.wasConfined;
    return reply;
}

bool lacksSomething(const Reply& reply) {
    return reply.kind == Reply::Kind::Answered && reply.bytes.empty();
}

// The harness has only the latest scripts and lists of obstacles, and none after a restart.
Reply exchangeLoaded(const Script& script, const Call& call, const Request& request, Detail detail,
                     int ticksAhead = 0) {
    const bool isTopLevel = call.function == Function::TopLevel;
    Reply reply = exchange(script, request, detail, ticksAhead);
    if (lacksSomething(reply) && request.leavesOutObstacles()) {
        reply = exchange(script, request, detail, ticksAhead, true);
    }
    if (!lacksSomething(reply) || isTopLevel) {
        return reply;
    }
    const Call top{.sliders = call.sliders};
    Reply loading = exchange(script, Request(script, top), detail);
    if (loading.kind != Reply::Kind::Answered) {
        return loading;
    }
    reply = exchange(script, request, detail, ticksAhead, true);
    // With the sliders as they are, the top level may fail.
    return lacksSomething(reply) ? loading : reply;
}

// The second try rules out a computer that was only busy, and tells of each line as it begins.
Answer askAgainSlowly(const Script& script, const Call& call, const Request& request) {
    const Reply reply = exchangeLoaded(script, call, request, Detail::TellingLines);
    if (const std::vector<Answer> answers = answersIn(reply.bytes); !answers.empty()) {
        return answers.front();
    }
    ++script.answers->timesStopped;
    script.answers->lineStoppedAt = reply.lastLine;
    return answerOfFailure(
        reply.lastLine, "budget",
        reply.kind == Reply::Kind::TimedOut
            ? "This took so long that Python was stopped. Does it work on a huge number or list?"
            : "Python crashed here. Does this ask for a huge amount of memory?");
}

void keepAnswersAhead(const Script& script, Call call, std::span<const Answer> answers) {
    try {
        for (std::size_t index = 1; index < answers.size(); ++index) {
            call = afterAnswer(script, std::move(call), answers[index - 1], nullptr);
            moveOn(call);
            script.answers->keep(Request(script, call).key(), answers[index], true);
        }
    } catch (const CodeFailure&) {
        return; // the tick that gets there will tell of it
    }
}

Answer ask(const Script& script, const Call& call, const Request& request) {
    script::AnswerTable& table = *script.answers;
    const LookAhead* ahead = call.function == Function::Update ? LookAhead::current() : nullptr;
    if (table.timesStopped > 0 && ahead != nullptr && ahead->isForecast) {
        throw Unavailable("It is not asked for a forecast, since it had to be stopped.");
    }
    if (table.timesStopped >= mostStops) {
        return answerOfFailure(table.lineStoppedAt, "budget",
                               fmt::format("Python has had to be stopped {} times, last on this "
                                           "line. The script is not run again until it is changed.",
                                           mostStops));
    }
    const int ticksAhead = ahead == nullptr || table.timesStopped > 0 ? 0 : ahead->ticks;
    Reply reply = exchangeLoaded(script, call, request, Detail::Plain, ticksAhead);
    if (reply.bytes.empty() && ticksAhead > 0) { // the computer may only have been busy
        reply = exchangeLoaded(script, call, request, Detail::Plain, ticksAhead);
    }
    std::vector<Answer> answers = answersIn(reply.bytes);
    if (answers.empty() && ticksAhead > 0) {
        // Any of those ticks may be the slow one, so from now on each is asked for alone.
        ++table.timesStopped;
        return ask(script, call, request);
    }
    if (answers.empty()) {
        answers = {askAgainSlowly(script, call, request)};
    }
    table.keep(request.key(), answers.front(), ahead != nullptr && !reply.bytes.empty());
    keepAnswersAhead(script, call, answers);
    return answers.front();
}

// A file's answers could be made up, so they serve only where Python cannot be asked.
Answer answerTo(const Script& script, const Call& call, const Request& request) {
    const script::AnswerTable& table = *script.answers;
    if (std::optional<Answer> kept = table.recall(request.key())) {
        return *kept;
    }
    try {
        return ask(script, call, request);
    } catch (const Unavailable& why) {
        if (const auto saved = table.saved.find(request.key()); saved != table.saved.end()) {
            return saved->second;
        }
        throw CodeFailure(
            {script.name, 0,
             (table.saved.empty() ? "" : "The file holds its answers for the saved run only. ") +
                 std::string(why.what()),
             CodeError::Cause::NoAnswer});
    }
}

void narrate(const Script& script, const Call& call, const Request& request, Trace* trace) {
    if (!wantsSteps(trace) || script.answers->timesStopped >= mostStops) {
        return;
    }
    const int listed = static_cast<int>(trace->steps.size());
    try {
        for (const Answer& answer :
             answersIn(exchangeLoaded(script, call, request, Detail::Narrated, listed).bytes)) {
            addNarration(*trace, script, call, answer);
        }
    } catch (const Unavailable&) {
        return; // a saved run holds no lines
    }
}

} // namespace

void useExchange(Exchange exchange) {
    installedExchange = exchange;
}

void load(Script& script) {
    const SliderValues usual;
    const Call top{.sliders = &usual};
    const Request request(script, top);
    const Answer answer = answerTo(script, top, request);
    script.answers->ofLoading = {{request.key(), answer}};
    takeDefinitions(script, answer);
}

Call run(const Script& script, const Call& call, Trace* trace) {
    const Request request(script, call);
    const Answer answer = answerTo(script, call, request);
    script::UsedAnswers::add(*script.answers, request.key(), answer);
    if (LookAhead* ahead = LookAhead::current();
        ahead != nullptr && ahead->ticks > 0 && call.function == Function::Update) {
        --ahead->ticks;
    }
    Call done;
    try {
        done = afterAnswer(script, call, answer,
                           trace != nullptr && trace->keepsOutput ? trace : nullptr);
    } catch (const CodeFailure& failure) {
        if (!isOverBudget(failure.error) || script.answers->timesStopped == 0) {
            narrate(script, call, request, trace);
        }
        throw;
    }
    narrate(script, call, request, trace);
    return done;
}

} // namespace ponglab::python
