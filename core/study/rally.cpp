#include "core/study/rally.h"

#include "core/explain/verdicts.h"
#include "core/game/score.h"
#include "core/game/tick.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

bool canBeStudied(const Parameters& parameters, int paddle) {
    return 0 <= paddle && paddle < parameters.paddleCount() &&
           !isHuman(parameters.paddles[paddle]) &&
           !parameters.court.isWall(parameters.paddles[paddle].side);
}

// A miss is named in the tick in which the ball passes the paddle, so only those need a trace.
bool mayPass(const Scene& scene, int paddle) {
    const Ball& ball = scene.state.balls[0];
    const Vec2 way = outward(scene.parameters.paddles[paddle].side);
    const double ahead = dot(scene.state.paddles[paddle].position - ball.position, way);
    const double step = dot(ball.velocity, way) / scene.parameters.tickRate;
    return ahead > 0 && ahead <= 2 * step + scene.parameters.balls[0].radius;
}

std::size_t hashOf(const State& state) {
    std::size_t hash = state.tick;
    const auto mix = [&](Vec2 place) {
        hash = (hash * 31 + std::hash<double>{}(place.x)) * 31 + std::hash<double>{}(place.y);
    };
    mix(state.balls[0].position);
    for (const Paddle& paddle : state.paddles) {
        mix(paddle.position);
    }
    return hash;
}

} // namespace

Choice nameOfLoss(int cause) {
    return cause == gotThrough ? Choice{"collision", "got through"}
                               : nameOf(static_cast<MissCause>(cause));
}

int subjectFor(const Scene& scene, std::string_view key) {
    int found = nobody;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (canBeStudied(scene.parameters, paddle) &&
            !key.starts_with(fmt::format("paddle.{}.", found))) {
            found = paddle;
        }
    }
    return found;
}

Scene arenaOf(Scene scene, int paddle) {
    Parameters& parameters = scene.parameters;
    if (!canBeStudied(parameters, paddle)) {
        throw InputError("the arena needs a paddle that has an AI and guards a goal");
    }
    while (parameters.ballCount() > 1) {
        removeBall(scene, 1);
    }
    for (PaddleSettings& settings : parameters.paddles) {
        if (isHuman(settings)) {
            settings.controller = unbeatableController();
        }
    }
    parameters.match.scoreLimit = parameters.match.lives = 0;
    parameters.serve.delay = 0;
    return scene;
}

void serveRally(Scene& arena, std::uint32_t firstSeed, std::uint32_t number) {
    const Vec2 middle = arena.parameters.court.size / 2;
    State& state = arena.state;
    arena.parameters.seed = firstSeed + number;
    state.tick = state.goals = 0;
    state.time = 0;
    state.score = {};
    state.obstacleHits.clear();
    state.error.reset();
    state.serves = number; // so that alternate serves go both ways
    state.balls[0] = {.position = middle};
    for (int paddle = 0; paddle < arena.parameters.paddleCount(); ++paddle) {
        const Axis along = alongAxis(arena.parameters.paddles[paddle].side);
        state.paddles[paddle] = {.position = state.paddles[paddle].position};
        state.paddles[paddle].position[along] = middle[along];
    }
}

Rally playRally(Scene& served, int paddle, const Executor& executor) {
    const Ball& ball = served.state.balls[0];
    Rally rally;
    Trace trace{.keepsSteps = false};
    TickContext context(served.parameters);
    std::optional<Tick> missTick;
    while (served.state.goals == 0 && rally.length < mostReturns &&
           served.state.time < longestRally && !matchOver(served)) {
        const Tick now = served.state.tick;
        if (now % 256 == 0) {
            executor.throwIfCanceled();
        }
        if (mayPass(served, paddle)) {
            trace.clear();
            tick(served, context, &trace);
            if (const auto miss = std::ranges::find(trace.misses, paddle, &Miss::paddle);
                miss != trace.misses.end()) {
                rally.cause = static_cast<int>(miss->cause);
                missTick = now;
            }
        } else {
            tick(served, context);
        }
        if (served.state.error) {
            throw InputError(served.state.error->text());
        }
        if (ball.returns > rally.length) {
            rally.length = ball.returns;
            rally.returned += ball.lastHitter == paddle ? 1 : 0;
        }
    }
    rally.goal = served.state.goals > 0 ? ball.leftBy : std::nullopt;
    rally.decisiveTick = missTick.value_or(served.state.tick - 1);
    rally.ending = hashOf(served.state);
    return rally;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved from, which the check misses
Scenario scenarioOfRally(Scene arena, int paddle, std::uint32_t number) {
    Scenario scenario{.title = fmt::format("Arena rally {}", number)};
    scenario.start = std::move(arena);
    serveRally(scenario.start, scenario.start.parameters.seed, number);
    Scene played = scenario.start;
    try {
        scenario.view.tick = playRally(played, paddle).decisiveTick;
    } catch (const InputError&) {
        scenario.view.tick = played.state.tick - 1; // a program has stopped since, or is slow
    }
    return scenario;
}

} // namespace ponglab
