// The order of a simulated tick.
#include "core/game/ball_tick.h"
#include "core/game/paddle_tick.h"
#include "core/game/serve.h"
#include "core/model/tick_source.h"

#include <tuple>

namespace ponglab {
namespace {

void playEachBall(Scene& scene, TickContext& context, Trace* trace) {
    const BallSet nearSomething = ballsNearSomething(scene, context);
    if (nearSomething != 0) {
        yieldToBalls(scene, context, nearSomething, trace);
    }
    for (int ball = 0; ball < context.ballCount; ++ball) {
        const bool inTheOpen = !holds(nearSomething, ball);
        const bool coasted = trace == nullptr && inTheOpen && coast(scene, context, ball);
        if (!coasted && !scene.state.balls[ball].waiting) {
            playBall(scene, context, ball, inTheOpen, trace);
        }
    }
}

void moveEverything(Scene& scene, TickContext& context, Trace* trace) {
    // 1. Each paddle plans its move, from the scene as the tick found it.
    for (int paddle = 0; paddle < context.paddleCount; ++paddle) {
        planMove(scene, context, paddle, trace);
    }

    // 2. Each ball flies, or waits for its serve.
    if (context.isPlain) {
        playEachBall(scene, context, trace);
    } else if (trace != nullptr || !coastAlone(scene, context)) {
        playBallsTogether(scene, context, trace);
    }

    // 3. The paddles arrive, and balls that are due are served.
    for (int paddle = 0; paddle < context.paddleCount; ++paddle) {
        scene.state.paddles[paddle].position = context.moves[paddle].end;
    }
    for (int ball = 0; ball < context.ballCount; ++ball) {
        if (scene.state.balls[ball].waiting || context.matchCanEnd) {
            serveWaitingBalls(scene, context.moves, trace);
            break;
        }
    }
}

// The same source, compiled once more with no trace. The compiler then drops all that would write
// one.
[[gnu::flatten]] void moveUntraced(Scene& scene, TickContext& context) {
    moveEverything(scene, context, nullptr);
}

// The trace of a failed tick keeps only the steps and the output that led up to the failure.
void traceFailure(const Scene& scene, TickContext& context, Trace& trace) {
    auto kept =
        std::tuple{std::move(trace.steps), std::move(trace.printed), std::move(trace.drawings)};
    trace.clear();
    std::tie(trace.steps, trace.printed, trace.drawings) = std::move(kept);
    std::ranges::fill(trace.decisions, Decision{});
    context.moves = standingPaddles(scene);
    trace.faults.push_back({.kind = FaultKind::Error,
                            .symptom = Symptom::CodeFailed,
                            .position = scene.state.balls[0].position,
                            .error = scene.state.error});
}

[[gnu::noinline]] void moveOrFail(Scene& scene, TickContext& context, Trace* trace) {
    if (!scene.state.error || wantsSteps(trace)) {
        State before = scene.state;
        try {
            scene.state.error.reset();
            moveEverything(scene, context, trace);
            return;
        } catch (const CodeFailure& failure) {
            scene.state = std::move(before);
            scene.state.error = failure.error;
        }
    }
    if (trace != nullptr) {
        traceFailure(scene, context, *trace);
    }
}

class Simulation final : public TickSource {
public:
    void advance(Scene& scene, TickContext& context, Trace* trace) const override {
        if (context.canFail) {
            moveOrFail(scene, context, trace);
        } else if (trace == nullptr) {
            moveUntraced(scene, context);
        } else {
            moveEverything(scene, context, trace);
        }
        advanceClock(scene.state, context);
    }
};

} // namespace

const Ref<TickSource>& simulation() {
    static const Simulation one;
    static const Ref<TickSource> source = builtIn<TickSource>(one);
    return source;
}

} // namespace ponglab
