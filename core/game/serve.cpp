#include "core/game/serve.h"

#include "core/collision/rules/room.h"
#include "core/game/score.h"
#include "core/geometry/fold.h"
#include "core/model/random.h"

namespace ponglab {
namespace {

// In seconds. A press that was meant for the last point must not serve.
constexpr double shortestHold = 0.3;
constexpr double aimSweep = 1; // from one end to the other

struct Receivers {
    std::array<Side, 4> sides{};
    int count = 0;
};

// The sides that have a paddle; left and right, if none has.
Receivers receivers(const Parameters& parameters) {
    Receivers found;
    for (const Side side : allSides) {
        if (paddleOn(parameters, side) != nobody) {
            found.sides[found.count++] = side;
        }
    }
    return found.count > 0 ? found : Receivers{allSides, 2};
}

// A bag holds each receiver twice, and is emptied in a shuffled order before the next is opened.
int drawFromBag(Stream stream, std::uint32_t serve, int receiverCount) {
    const int size = 2 * receiverCount;
    const std::uint32_t firstOfBag = serve - serve % size;
    std::array bag{0, 1, 2, 3, 4, 5, 6, 7};
    for (int place = size - 1; place > 0; --place) {
        std::swap(bag[place],
                  bag[static_cast<int>(draw(stream, firstOfBag + place, 0, place + 1))]);
    }
    return bag[serve % size] % receiverCount;
}

Side receiver(const Scene& scene, const Ball& ball) {
    const auto [sides, count] = receivers(scene.parameters);
    const Stream stream{scene.parameters.seed, Purpose::ServeSide};
    const std::uint32_t serve = scene.state.serves;
    const Side byChance = sides[static_cast<int>(draw(stream, serve, 0, count))];
    switch (scene.parameters.serve.toward) {
    case ServeTo::Loser: return ball.leftBy.value_or(byChance);
    case ServeTo::Alternate: return sides[serve % count];
    case ServeTo::ShuffleBag: return sides[drawFromBag(stream, serve, count)];
    case ServeTo::Random: break;
    }
    return byChance;
}

Vec2 drawDirection(const Scene& scene, Side toward) {
    const ServeRules& rules = scene.parameters.serve;
    const std::uint32_t seed = scene.parameters.seed;
    const double angle =
        draw({seed, Purpose::ServeAngle}, scene.state.serves, rules.minAngle, rules.maxAngle);
    const double slant = draw({seed, Purpose::ServeSlant}, scene.state.serves) < 0.5 ? -1 : 1;
    return turned(outward(toward), unit(alongAxis(toward)), slant * angle,
                  scene.parameters.trigonometry);
}

// A ball that is served from a paddle waits just in front of it. Who would receive it, serves it.
void putOnPaddle(Scene& scene, int index) {
    const Parameters& parameters = scene.parameters;
    Ball& ball = scene.state.balls[index];
    if (ball.lastHitter == nobody) {
        ball.lastHitter = paddleOn(parameters, receiver(scene, ball));
    }
    if (const int paddle = ball.lastHitter; paddle != nobody) {
        constexpr double gap = 2;
        ball.position = scene.state.paddles[paddle].position.with(
            acrossAxis(parameters.paddles[paddle].side),
            contactLine(scene, paddle, parameters.balls[index].radius + gap));
    }
}

bool isDue(const Parameters& parameters, const Ball& ball, std::span<const PaddleMove> moves) {
    if (const int holder = holderOf(parameters, ball);
        holder != nobody && isHuman(parameters.paddles[holder])) {
        return moves[holder].pressed && ball.clock >= shortestHold - 1e-9;
    }
    return ball.clock >= parameters.serve.delay - 1e-9;
}

Serve serve(Scene& scene, int index) {
    const Parameters& parameters = scene.parameters;
    Ball& ball = scene.state.balls[index];
    const int holder = holderOf(parameters, ball);
    const Side side =
        holder == nobody ? receiver(scene, ball) : opposite(parameters.paddles[holder].side);
    ball.velocity =
        aimOf(parameters, ball).value_or(drawDirection(scene, side)) * parameters.serve.speed;
    ball.waiting = false;
    ball.clock = 0;
    ++scene.state.serves;
    for (Paddle& paddle : scene.state.paddles) {
        if (paddle.aiMemory.ball == index) {
            paddle.aiMemory.lastEvent = LastEvent::Serve;
        }
    }
    return {index, side};
}

// Other balls fly through a ball that waits, so they count only at the serve itself.
std::optional<Vec2> roomToServe(const Scene& scene, int index, bool due) {
    const Parameters& parameters = scene.parameters;
    std::vector<Shape> solids = standingObstacles(parameters.obstacles, scene.state.obstacleHits);
    for (int other = 0; due && parameters.collision.betweenBalls && other < parameters.ballCount();
         ++other) {
        if (const Ball& ball = scene.state.balls[other]; !ball.waiting) {
            solids.push_back(parameters.balls[other].outlineAt(ball.position));
        }
    }
    const auto paddles = standingPaddles(scene);
    return nearestRoom(parameters.court, {paddles.data(), parameters.paddles.size()},
                       scene.state.balls[index].position, parameters.balls[index], solids);
}

} // namespace

std::array<PaddleMove, maxPaddles> standingPaddles(const Scene& scene) {
    std::array<PaddleMove, maxPaddles> paddles;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        paddles[paddle] = {.start = paddleBox(scene, paddle),
                           .end = scene.state.paddles[paddle].position};
    }
    return paddles;
}

void awaitServe(Scene& scene, int ball, Side leftBy) {
    Ball& gone = scene.state.balls[ball];
    gone = {.position = scene.parameters.court.size / 2,
            .draws = gone.draws,
            .leftBy = leftBy,
            .memory = std::move(gone.memory)};
}

std::optional<Vec2> aimOf(const Parameters& parameters, const Ball& ball) {
    const int holder = holderOf(parameters, ball);
    if (holder == nobody || !isHuman(parameters.paddles[holder])) {
        return std::nullopt;
    }
    const Side side = parameters.paddles[holder].side;
    const double share = fold(2 * ball.clock / aimSweep, -1, 1).coordinate;
    return turned(inward(side), unit(alongAxis(side)), share * parameters.serve.maxAngle,
                  parameters.trigonometry);
}

void serveWaitingBalls(Scene& scene, std::span<const PaddleMove> moves, Trace* trace) {
    const Parameters& parameters = scene.parameters;
    const bool over = matchOver(scene);
    for (int index = 0; index < parameters.ballCount(); ++index) {
        Ball& ball = scene.state.balls[index];
        if (over && !ball.waiting) {
            awaitServe(scene, index, ball.leftBy.value_or(Side::Left));
        }
        if (!ball.waiting) {
            continue;
        }
        if (parameters.serve.from == ServeFrom::Paddle && !over) {
            putOnPaddle(scene, index);
        }
        // A paddle may stand on the serving spot. If the paddles leave no room, the serve waits.
        const bool due = !over && isDue(parameters, ball, moves);
        const std::optional<Vec2> room = roomToServe(scene, index, due);
        if (!room || !contains(parameters.court.box(), *room)) {
            continue;
        }
        ball.position = *room;
        if (over) {
            continue;
        }
        if (!due) {
            ball.clock += parameters.tickLength();
            continue;
        }
        const Serve served = serve(scene, index);
        if (trace != nullptr) {
            trace->serves.push_back(served);
        }
    }
}

} // namespace ponglab
