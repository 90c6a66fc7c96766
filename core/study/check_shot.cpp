#include "core/study/check_shot.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/game/tick.h"

namespace ponglab {

Scene provingGroundOf(const Scene& scene) {
    const Parameters& source = scene.parameters;
    Scene ground{{.seed = source.seed,
                  .tickRate = source.tickRate,
                  .trigonometry = source.trigonometry,
                  .court = source.court,
                  .collision = source.collision,
                  .balls = {source.balls[0]},
                  .own = source.own}};
    ground.parameters.collision.steepestAngle = CollisionRules{}.steepestAngle;
    ground.parameters.collision.shakeEvery = 0;
    ground.parameters.collision.grip = ground.parameters.collision.curve = 0;
    ground.state.balls.push_back({.position = source.court.size / 2});
    setOut(ground, {});
    for (int paddle = 0; paddle < source.paddleCount(); ++paddle) {
        const PaddleSettings& settings = source.paddles[paddle];
        const Axis along = alongAxis(settings.side);
        ground.parameters.paddles.push_back({.side = settings.side,
                                             .size = settings.size,
                                             .method = settings.method,
                                             .response = settings.response,
                                             .patches = settings.patches});
        ground.state.paddles.push_back(
            {scene.state.paddles[paddle].position.with(along, source.court.size[along] / 2)});
    }
    return ground;
}

void setUp(Scene& scene, const Scene& ground, const CheckShot& shot) {
    scene.state = ground.state;
    scene.state.balls[0] = {.position = shot.position, .velocity = shot.velocity, .waiting = false};
    setOut(scene, shot.props);
    scene.parameters.tickRate = shot.firstTickRate;
    for (PaddleSettings& settings : scene.parameters.paddles) {
        settings.speed.reset();
    }
    if (shot.paddle == nobody) {
        return;
    }
    PaddleSettings& settings = scene.parameters.paddles[shot.paddle];
    Paddle& paddle = scene.state.paddles[shot.paddle];
    paddle.position[alongAxis(settings.side)] = shot.paddleAt;
    if (shot.paddleSpeed != 0) {
        settings.speed = std::abs(shot.paddleSpeed);
        paddle.input.move = shot.paddleSpeed < 0 ? -1 : 1;
    }
}

void tickOfShot(Scene& scene, const CheckShot& shot, Trace& trace) {
    trace.clear();
    tick(scene, &trace);
    scene.parameters.tickRate = shot.tickRate;
}

double gapBetween(const Scene& scene, const BallSettings& body, Collider collider, int ball) {
    return gapToCollider(scene.parameters.court, body, scene.state.balls[ball].position, collider,
                         [&](int paddle) { return paddleBox(scene, paddle); })
        .distance;
}

std::string describe(const CheckShot& shot, const Scene& ground) {
    constexpr int digits = 6;
    const Parameters& parameters = ground.parameters;
    std::string text = phrase("The ball starts at {} with velocity {}.",
                              showPair(shot.position, digits), showPair(shot.velocity, digits));
    if (shot.paddle != nobody) {
        const Side side = parameters.paddles[shot.paddle].side;
        const Axis along = alongAxis(side);
        const std::string name = nameOf(paddleId(shot.paddle), parameters);
        const std::string place =
            showPair(ground.state.paddles[shot.paddle].position.with(along, shot.paddleAt), digits);
        text += " " + (shot.paddleSpeed == 0
                           ? phrase("The {} stands at {}.", name, place)
                           : phrase("The {} starts at {} with velocity {}.", name, place,
                                    showPair(Vec2{}.with(along, shot.paddleSpeed), digits)));
    }
    text += describe(shot.props);
    if (shot.firstTickRate != shot.tickRate) {
        text += " " + phrase("The first tick lasts 1/{} s, and the rest 1/{} s.",
                             showNumber(shot.firstTickRate), showNumber(shot.tickRate));
    } else {
        text += " " + phrase("A tick lasts 1/{} s.", showNumber(shot.tickRate));
    }
    return text;
}

} // namespace ponglab
