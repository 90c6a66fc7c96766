// Seeded shots and rallies under the classic methods, and ways to have them judged.
#pragma once

#include "core/collision/flight.h"
#include "tests/support/scenes.h"

namespace ponglab::test {

inline const std::vector<std::string> classicMethods{"point-in-rect", "box-overlap", "center-line",
                                                     "look-ahead", "closest-point"};

inline void randomizePatches(Scene& scene, Dice& dice) {
    if (dice.below(2) == 0) {
        scene.parameters.collision.patches = {dice.below(2) == 0, 6.0 * dice.below(3),
                                              1 + dice.below(4)};
    }
    scene.parameters.balls[0].shape = dice.below(4) == 0 ? BallShape::Square : BallShape::Circle;
    scene.parameters.collision.response =
        dice.below(2) == 0 ? mirrorResponse() : dice.any<Response>();
}

// At the right paddle, which may be moving and may be by a wall.
inline Scene randomShot(Dice& dice, const std::string& method) {
    Scene scene = rightPaddle({"collision.method=" + method});
    randomizePatches(scene, dice);
    scene.parameters.tickRate = dice.below(3) == 0 ? 30 : 60;
    scene.parameters.paddles[0].size.x = dice.real(4, 24);
    Paddle& paddle = scene.state.paddles[0];
    paddle.position.y = dice.below(3) == 0 ? dice.real(48, 90) : 300;
    paddle.input.move = dice.below(2) == 0 ? 0 : dice.below(3) - 1;

    const Vec2 velocity =
        turned({1, 0}, {0, 1}, dice.real(-80, 80)) * std::pow(10, dice.real(2, 3.6));
    const Vec2 aim = paddle.position + Vec2{0, dice.real(-70, 70)};
    const Vec2 start = aim - withLength(velocity, dice.real(20, 90));
    scene.state.balls[0].position = {start.x, std::max(start.y, 9.0)};
    launch(scene, 0, velocity);
    if (overlap(boxAround(scene.state.balls[0].position, 9), paddleBox(scene, 0))) {
        scene.state.balls[0].position.x = 730;
    }
    return scene;
}

inline Scene randomRally(Dice& dice, const std::string& method) {
    std::vector<std::string> ids = presetIds();
    std::erase_if(ids, [](const std::string& id) { return !isPlainPong(preset(id).parameters); });
    Scene scene =
        preset(ids[dice.below(ids.size())], {"collision.method=" + method, "serve.delay=0",
                                             "match.score_limit=0", "match.lives=0"});
    randomizePatches(scene, dice);
    scene.parameters.seed = dice.below(1'000'000);
    for (PaddleSettings& paddle : scene.parameters.paddles) {
        paddle.controller = dice.any<Controller>();
    }
    setGameSpeed(scene, dice.real(200, 1500));
    return scene;
}

// The same scene, under a method that moves the ball alike and tells the referee nothing.
inline Scene seenFromOutside(Scene scene) {
    Method silent = *scene.parameters.collision.method;
    silent.id = "silent";
    silent.fly = [original = scene.parameters.collision.method](Flight& flight) {
        const Method* self = std::exchange(flight.method, original.get());
        original->fly(flight);
        flight.method = self;
    };
    silent.exact = silent.reportsContacts = false;
    define(scene, Ref<Method>(std::make_shared<Method>(silent)));
    return with(scene, {"collision.method=silent"});
}

} // namespace ponglab::test
