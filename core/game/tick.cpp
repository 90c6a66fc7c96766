#include "core/game/tick.h"

#include "core/ai/catalog.h"
#include "core/collision/pinch.h"
#include "core/collision/referee.h"
#include "core/collision/room.h"
#include "core/game/miss.h"
#include "core/game/score.h"
#include "core/game/serve.h"

namespace ponglab {
namespace {

PaddleMove planMove(Scene& scene, int paddle, Trace* trace) {
    const Decision decision = decide(scene, paddle, trace);
    if (trace != nullptr) {
        trace->decisions[paddle] = decision;
    }
    const PaddleSettings& settings = scene.parameters.paddles[paddle];
    const Axis along = alongAxis(settings.side);
    const Box start = paddleBox(scene, paddle);
    const double from = start.center[along];
    const double wanted = from + decision.move;
    const double allowed = withinCourt(scene.parameters.court, settings, wanted);
    // A paddle that a scenario placed partly outside the court comes in at its own pace.
    const Vec2 end = start.center.with(
        along, std::clamp(allowed, std::min(from, wanted), std::max(from, wanted)));
    return {start, (end - start.center) * scene.parameters.tickRate, end};
}

Flight flightOf(const Scene& scene, std::span<const PaddleMove> paddles, int ball, Trace* trace) {
    Flight flight{scene.parameters, paddles, ball, scene.state.balls[ball], trace};
    chooseMethod(flight);
    return flight;
}

// Stopping a paddle for one ball changes the tick for the others, so ask until none objects.
void yieldToBalls(const Scene& scene, std::span<PaddleMove> paddles, Trace* trace) {
    const auto moves = [](const PaddleMove& paddle) { return paddle.velocity != Vec2{}; };
    for (bool again = true; again && std::ranges::any_of(paddles, moves);) {
        again = false;
        for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
            const Ball& state = scene.state.balls[ball];
            if (!state.waiting && !inTheOpen(scene.parameters, paddles, ball, state) &&
                yieldToBall(flightOf(scene, paddles, ball, trace), paddles)) {
                again = true;
            }
        }
    }
}

void tellPaddles(Scene& scene, const Flight& flight, const Ball& start) {
    if (flight.ball.returns == start.returns) {
        return;
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (Mind& mind = scene.state.paddles[paddle].mind; mind.ball == flight.index) {
            mind.news = paddle == flight.ball.lastHitter ? News::OwnHit : News::OtherHit;
        }
    }
}

void playBall(Scene& scene, std::span<const PaddleMove> paddles, int ball, Trace* trace) {
    const Ball start = scene.state.balls[ball];
    Flight flight = flightOf(scene, paddles, ball, trace);
    fly(flight);
    if (trace != nullptr) {
        referee(start, flight);
        findMisses(flight);
    }
    scene.state.balls[ball] = flight.ball;
    tellPaddles(scene, flight, start);
    scoreFlight(scene, start, flight.ball);

    if (const auto side =
            goalCrossed(scene.parameters.court, flight.ball.position, flight.radius)) {
        scoreGoal(scene, *side);
        awaitServe(scene, ball, *side);
        if (trace != nullptr) {
            trace->goals.push_back({ball, *side, flight.flown});
        }
    }
}

} // namespace

void tick(Scene& scene, Trace* trace) {
    const Parameters& parameters = scene.parameters;
    if (trace != nullptr) {
        trace->decisions.resize(parameters.paddles.size());
        trace->balls.resize(parameters.balls.size());
    }

    // 1. Each paddle plans its move, from the scene as the tick found it.
    std::array<PaddleMove, maxPaddles> storage;
    const std::span paddles(storage.data(), parameters.paddles.size());
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        paddles[paddle] = planMove(scene, paddle, trace);
    }
    yieldToBalls(scene, paddles, trace);

    // 2. Each ball flies, or waits for its serve. Balls pass through each other.
    for (int ball = 0; ball < parameters.ballCount(); ++ball) {
        if (!scene.state.balls[ball].waiting) {
            playBall(scene, paddles, ball, trace);
        }
    }

    // 3. The paddles arrive, balls that are due are served, and the clock moves on.
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        scene.state.paddles[paddle].position = paddles[paddle].end;
    }
    if (trace != nullptr) {
        trace->paddles.assign(paddles.begin(), paddles.end());
        std::ranges::stable_partition(
            trace->steps, [](const Step& step) { return step.stage != Stage::Decision; });
    }
    serveWaitingBalls(scene, trace);
    scene.state.time += parameters.tickLength();
    ++scene.state.tick;
}

} // namespace ponglab
