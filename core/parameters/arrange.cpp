#include "core/parameters/arrange.h"

#include "core/collision/rules/room.h"
#include "core/game/serve.h"
#include "core/parameters/input_error.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

Vec2 usualPlace(const Court& court, Side side) {
    constexpr double shareFromSide = 0.05;
    const Axis across = acrossAxis(side);
    Vec2 place = court.size / 2;
    place[across] =
        court.box().edge(side) + inward(side)[across] * court.size[across] * shareFromSide;
    return place;
}

// Its memory names things by their numbers, which have changed.
void resetReferee(Scene& scene) {
    for (Ball& ball : scene.state.balls) {
        ball.referee = {};
    }
}

} // namespace

void addBall(Scene& scene) {
    if (scene.parameters.ballCount() == maxBalls) {
        throw InputError(fmt::format("a scene has 1 to {} balls", maxBalls));
    }
    scene.parameters.balls.emplace_back();
    scene.state.balls.push_back({.position = scene.parameters.court.size / 2});
}

void addPaddle(Scene& scene) {
    if (scene.parameters.paddleCount() == maxPaddles) {
        throw InputError(fmt::format("a scene has 0 to {} paddles", maxPaddles));
    }
    const Side free = *std::ranges::find_if(
        allSides, [&](Side side) { return paddleOn(scene.parameters, side) == nobody; });
    scene.parameters.paddles.emplace_back();
    scene.state.paddles.push_back({.position = usualPlace(scene.parameters.court, Side::Left)});
    moveToSide(scene, scene.parameters.paddleCount() - 1, free);
}

void addObstacle(Scene& scene) {
    if (scene.parameters.obstacles.count() == maxObstacles) {
        throw InputError(fmt::format("a scene has 0 to {} obstacles", maxObstacles));
    }
    const Vec2 size = scene.parameters.court.size;
    scene.parameters.obstacles.edit(
        [&](std::vector<Obstacle>& all) { all.push_back({.position = {size.x / 2, size.y / 4}}); });
}

void removeObstacle(Scene& scene, int obstacle) {
    scene.parameters.obstacles.edit(
        [&](std::vector<Obstacle>& all) { all.erase(all.begin() + obstacle); });
    HitCounts left;
    for (int index = 0; index < scene.parameters.obstacles.count(); ++index) {
        setHitsTaken(left, index,
                     hitsTaken(scene.state.obstacleHits, index < obstacle ? index : index + 1));
    }
    scene.state.obstacleHits = std::move(left);
    resetReferee(scene);
}

void removeBall(Scene& scene, int ball) {
    if (scene.parameters.ballCount() == 1) {
        throw InputError(fmt::format("a scene has 1 to {} balls", maxBalls));
    }
    scene.parameters.balls.erase(scene.parameters.balls.begin() + ball);
    scene.state.balls.erase(scene.state.balls.begin() + ball);
    resetReferee(scene);
    for (Paddle& paddle : scene.state.paddles) {
        paddle.aiMemory = {.draws = paddle.aiMemory.draws};
    }
}

void removePaddle(Scene& scene, int paddle) {
    scene.parameters.paddles.erase(scene.parameters.paddles.begin() + paddle);
    scene.state.paddles.erase(scene.state.paddles.begin() + paddle);
    resetReferee(scene);
    for (Ball& ball : scene.state.balls) {
        if (ball.lastHitter >= paddle) {
            ball.lastHitter = ball.lastHitter == paddle ? nobody : ball.lastHitter - 1;
        }
    }
}

void resizeCourt(Scene& scene, Vec2 size) {
    Court& court = scene.parameters.court;
    const Vec2 growth = size - court.size;
    court.size = size;
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        const Side side = scene.parameters.paddles[paddle].side;
        Vec2& position = scene.state.paddles[paddle].position;
        position[acrossAxis(side)] += isLowSide(side) ? 0 : growth[acrossAxis(side)];
        position = closestPoint(court.box(), position);
        keepInCourt(scene, paddle);
    }
    for (int index = 0; index < scene.parameters.ballCount(); ++index) {
        Ball& ball = scene.state.balls[index];
        ball.position = ball.waiting ? size / 2 : closestPoint(court.box(), ball.position);
        lookAgain(scene, index);
    }
}

void moveToSide(Scene& scene, int paddle, Side side) {
    PaddleSettings& settings = scene.parameters.paddles[paddle];
    if (side == settings.side) {
        return;
    }
    if (alongAxis(side) != alongAxis(settings.side)) {
        std::swap(settings.size.x, settings.size.y);
    }
    settings.side = side;
    scene.state.paddles[paddle] = {.position = usualPlace(scene.parameters.court, side)};
}

void keepInCourt(Scene& scene, int paddle) {
    const PaddleSettings& settings = scene.parameters.paddles[paddle];
    double& coordinate = scene.state.paddles[paddle].position[alongAxis(settings.side)];
    coordinate = withinCourt(scene.parameters.court, settings, coordinate);
}

void launch(Scene& scene, int ball, Vec2 velocity) {
    Ball& launched = scene.state.balls[ball];
    launched.velocity = velocity;
    launched.boost = 1;
    launched.referee.turnedAt = 0; // the next turn repeats none of the method's
    launched.referee.turnedOff = nobody;
    if (launched.waiting) {
        launched.waiting = false;
        launched.clock = 0;
    }
    lookAgain(scene, ball);
}

void setGameSpeed(Scene& scene, double speed) {
    scene.parameters.serve.speed = speed;
    SpeedUp& speedUp = scene.parameters.speedUp;
    speedUp.cap = std::max(speedUp.cap, speed);
    for (int index = 0; index < scene.parameters.ballCount(); ++index) {
        if (const Ball& ball = scene.state.balls[index]; !ball.waiting) {
            launch(scene, index,
                   withLength(ball.velocity == Vec2{} ? unit(Axis::X) : ball.velocity, speed));
        }
    }
}

void lookAgain(Scene& scene, int ball) {
    for (Paddle& paddle : scene.state.paddles) {
        if (paddle.aiMemory.ball == ball) {
            paddle.aiMemory.lastEvent = LastEvent::FirstLook;
        }
    }
}

void checkRoom(const Scene& scene, int ball) {
    const auto paddles = standingPaddles(scene);
    const Court& court = scene.parameters.court;
    const double radius = scene.parameters.balls[ball].radius;
    if (2 * radius >= std::min(court.size.x, court.size.y) ||
        !nearestRoom(court, {paddles.data(), scene.parameters.paddles.size()}, court.size / 2,
                     scene.parameters.balls[ball],
                     standingObstacles(scene.parameters.obstacles, scene.state.obstacleHits))) {
        throw InputError(
            fmt::format("a ball of radius {} px would have no room between the walls and {}",
                        radius, scene.parameters.obstacles.empty() ? "paddles" : "obstacles"));
    }
}

} // namespace ponglab
