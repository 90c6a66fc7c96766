#include "core/game/tick.h"

#include "core/model/tick_source.h"
#include "core/referee/referee.h"

namespace ponglab {
namespace {

bool awaitsAnswer(const State& state) {
    return state.error && state.error->cause == CodeError::Cause::NotYetAnswered;
}

// Whether a bounce was missed or is only late shows in the next tick, so that is tried on a copy.
void withdrawLateBounces(const Scene& scene, Trace& trace) {
    if (std::ranges::none_of(trace.faults, &Fault::awaitsNextTick)) {
        return;
    }
    thread_local Scene next;
    next = scene;
    tick(next);
    const std::optional<CodeError>& error = next.state.error;
    trace.awaitsAnswer = awaitsAnswer(next.state);
    std::erase_if(trace.faults, [&](const Fault& fault) {
        // With no answer from a program, nobody knows that the bounce would not have come.
        return error ? fault.awaitsNextTick && error->isUnanswered()
                     : wasOnlyLate(fault, next.state.balls[fault.ball].referee);
    });
}

void finishTrace(const Scene& scene, const TickContext& context, Trace& trace) {
    trace.paddles.assign(context.moves.begin(), context.moves.begin() + context.paddleCount);
    if (!scene.state.error) {
        std::ranges::stable_partition(
            trace.steps, [](const Step& step) { return step.stage != Stage::Decision; });
    }
    std::vector<NearPair>& pairs = trace.nearPairs;
    std::ranges::sort(pairs, {},
                      [](NearPair pair) { return std::pair{pair.ball, pair.other.index}; });
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    trace.awaitsAnswer = awaitsAnswer(scene.state);
    withdrawLateBounces(scene, trace);
}

} // namespace

void tick(Scene& scene, TickContext& context, Trace* trace) {
    if (trace != nullptr) {
        trace->decisions.resize(context.paddleCount);
        trace->balls.resize(context.ballCount);
    }
    sourceOf(scene).advance(scene, context, trace);
    if (trace != nullptr) {
        finishTrace(scene, context, *trace);
    }
}

void tick(Scene& scene, Trace* trace) {
    TickContext context(scene.parameters);
    tick(scene, context, trace);
}

} // namespace ponglab
