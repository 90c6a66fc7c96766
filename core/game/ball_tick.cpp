#include "core/game/ball_tick.h"

#include "core/collision/rules/pinch.h"
#include "core/collision/rules/spin.h"
#include "core/game/miss.h"
#include "core/game/score.h"
#include "core/game/serve.h"
#include "core/game/watched_flight.h"

namespace ponglab {
namespace {

// It can touch nothing that is farther from its center than this, if it flies straight.
double reachOf(const Scene& scene, const TickContext& context, int ball) {
    const Vec2 step = scene.state.balls[ball].velocity * context.tickLength;
    return scene.parameters.balls[ball].radius + std::abs(step.x) + std::abs(step.y) + 1;
}

bool isNearAPaddle(const TickContext& context, Box reach) {
    // A paddle moves only along its length, so its lane rules out most balls at once.
    for (int paddle = 0; paddle < context.paddleCount; ++paddle) {
        const PaddleMove& move = context.moves[paddle];
        const Axis along = context.paddles[paddle].along;
        if (overlapOn(other(along), reach, move.start) &&
            overlapOn(along, grown(reach, length(move.end - move.start.center)), move.start)) {
            return true;
        }
    }
    return false;
}

bool isInTheOpen(const Scene& scene, const TickContext& context, int ball) {
    const Vec2 p = scene.state.balls[ball].position;
    const double reach = reachOf(scene, context, ball);
    const Vec2 size = scene.parameters.court.size;
    return std::min(std::min(p.x, size.x - p.x), std::min(p.y, size.y - p.y)) >= reach &&
           !isNearAPaddle(context, boxAround(p, reach));
}

// A wall may give a ball any speed, or hand it back from far outside.
bool mayMeetAPaddle(const Scene& scene, const TickContext& context, int ball) {
    const Vec2 p = scene.state.balls[ball].position;
    return scene.parameters.collision.response->actsAtWalls ||
           !contains(scene.parameters.court.box(), p) ||
           isNearAPaddle(context, boxAround(p, 2 * reachOf(scene, context, ball)));
}

Flight flightOf(Scene& scene, const TickContext& context, int ball, Trace* trace,
                ObstacleHits* hits = nullptr) {
    Flight flight{.parameters = scene.parameters,
                  .paddles = std::span(context.moves).first(context.paddleCount),
                  .index = ball,
                  .ball = scene.state.balls[ball],
                  .trace = trace,
                  .duration = context.tickLength,
                  .paddleStates = scene.state.paddles,
                  .hits = hits};
    if (context.methodsDiffer && !scene.parameters.collision.betweenBalls) {
        chooseMethod(flight);
    }
    return flight;
}

void tellPaddlesOfReturn(Scene& scene, int ball) {
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (AiMemory& memory = scene.state.paddles[paddle].aiMemory; memory.ball == ball) {
            memory.lastEvent = paddle == scene.state.balls[ball].lastHitter ? LastEvent::OwnHit
                                                                            : LastEvent::OtherHit;
        }
    }
}

// An AI's copy of the ball knows only the walls and the paddles, so it must start again.
void tellPaddlesOfDeflection(Scene& scene, int ball) {
    for (Paddle& paddle : scene.state.paddles) {
        if (paddle.aiMemory.ball == ball) {
            paddle.aiMemory.lastEvent = LastEvent::FirstLook;
        }
    }
}

void checkGoal(Scene& scene, const Flight& flown) {
    if (const auto side = goalCrossed(scene.parameters.court, flown.ball.position, flown.radius)) {
        scoreGoal(scene, *side);
        awaitServe(scene, flown.index, *side);
        if (flown.trace != nullptr) {
            flown.trace->goals.push_back({flown.index, *side, flown.flown});
        }
    }
}

void finishFlight(Scene& scene, Flight& flight, int returnsBefore) {
    const bool exact = flight.method->exact;
    if (exact) {
        flight.ball.referee = {};
    }
    if (flight.trace != nullptr) {
        flight.trace->balls[flight.index].method = flight.method;
        findMisses(flight);
    }
    keepPaddleMemories(flight, scene.state.paddles);
    if (curves(scene.parameters, flight.ball)) {
        bendFlight(flight);
    }

    const int returns = flight.ball.returns - returnsBefore;
    if (returns > 0) {
        tellPaddlesOfReturn(scene, flight.index);
    } else if (flight.deflected) {
        tellPaddlesOfDeflection(scene, flight.index);
    }
    scoreFlight(scene, returns);
    if (!(exact && flight.inTheOpen)) {
        checkGoal(scene, flight);
    }
}

// Only a moving paddle can pinch. A ball that meets others may be sent at it from anywhere.
bool mayBePinched(std::span<const Flight> flights, const TickContext& context) {
    for (const PaddleMove& paddle : std::span(context.moves).first(context.paddleCount)) {
        const auto isNear = [&](const Flight& flight) {
            const Parameters& parameters = flight.parameters;
            const double speed =
                length(flight.ball.velocity) + length(parameters.gravity) * flight.duration;
            const double reach = flight.radius + 1 + 2 * speed * flight.duration;
            return (parameters.collision.betweenBalls && flights.size() > 1) ||
                   overlap(boxAround(flight.ball.position, reach), paddle.swept());
        };
        if (paddle.velocity != Vec2{} && std::ranges::any_of(flights, isNear)) {
            return true;
        }
    }
    return false;
}

} // namespace

BallSet ballsNearSomething(const Scene& scene, const TickContext& context) {
    BallSet found = 0;
    for (int ball = 0; ball < context.ballCount; ++ball) {
        if (!scene.state.balls[ball].waiting && !isInTheOpen(scene, context, ball)) {
            found |= only(ball);
        }
    }
    return found;
}

bool coast(Scene& scene, const TickContext& context, int ball) {
    Ball& flying = scene.state.balls[ball];
    if (!context.ballsCoast || flying.waiting) {
        return false;
    }
    flying.position += flying.velocity * context.tickLength;
    flying.clock += context.tickLength;
    flying.referee = {};
    return true;
}

bool coastAlone(Scene& scene, const TickContext& context) {
    if (context.ballCount > 1 || !isInTheOpen(scene, context, 0)) {
        return false;
    }
    const Obstacles& obstacles = scene.parameters.obstacles;
    const Box reach = boxAround(scene.state.balls[0].position, reachOf(scene, context, 0));
    bool clear = true;
    obstacles.forEachIn(cellsOf(reach, obstacles.cellSize()), [&](int obstacle) {
        clear = clear &&
                !(stands(scene, obstacle) && overlap(reach, obstacles.outline(obstacle).bounds()));
    });
    return clear && coast(scene, context, 0);
}

// Stopping a paddle for one ball changes the tick for the others, so ask until none objects.
void yieldToBalls(Scene& scene, TickContext& context, BallSet balls, Trace* trace) {
    const std::span paddles = std::span(context.moves).first(context.paddleCount);
    const auto moves = [](const PaddleMove& paddle) { return paddle.velocity != Vec2{}; };
    for (bool again = true; again && std::ranges::any_of(paddles, moves);) {
        again = false;
        for (int ball = 0; ball < context.ballCount; ++ball) {
            if (holds(balls, ball) && mayMeetAPaddle(scene, context, ball) &&
                yieldToBall(flightOf(scene, context, ball, trace), paddles)) {
                again = true;
            }
        }
    }
}

void playBall(Scene& scene, const TickContext& context, int ball, bool inTheOpen, Trace* trace) {
    Flight flight = flightOf(scene, context, ball, trace);
    flight.inTheOpen = inTheOpen;
    const int returnsBefore = flight.ball.returns;
    if (flight.method->exact) {
        fly(flight);
    } else {
        flyUnderWatch(flight);
    }
    finishFlight(scene, flight, returnsBefore);
}

int playBallsTogether(Scene& scene, TickContext& context, Trace* trace) {
    thread_local std::vector<Flight> exact;
    thread_local std::vector<Flight> watched;
    exact.clear();
    watched.clear();
    context.hits.before = scene.state.obstacleHits;
    context.hits.during.clear();
    std::array<int, maxBalls> returnsBefore; // NOLINT(*-member-init): each is set before it is read
    for (int ball = 0; ball < context.ballCount; ++ball) {
        if (!scene.state.balls[ball].waiting) {
            Flight flight = flightOf(scene, context, ball, trace, &context.hits);
            returnsBefore[ball] = flight.ball.returns;
            (flight.method->exact ? exact : watched).push_back(std::move(flight));
        }
    }
    if (mayBePinched(exact, context)) {
        yieldToAll(exact, std::span(context.moves).first(context.paddleCount));
    }
    flyTogether(exact);
    flyAllUnderWatch(watched);

    countObstacleHits(scene, context.hits.during);
    int work = 0;
    for (std::vector<Flight>* flights : {&exact, &watched}) {
        for (Flight& flight : *flights) {
            finishFlight(scene, flight, returnsBefore[flight.index]);
            work += flight.scriptWork;
        }
    }
    return work;
}

} // namespace ponglab
