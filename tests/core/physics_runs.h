// Seeded scenes with obstacles, gravity and balls that meet, for the referee to judge.
#pragma once

#include "core/explain/verdicts.h"
#include "tests/support/crowds.h"

namespace ponglab::test {

inline void putBricks(Scene& scene, double gap, int hits) {
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 6; ++column) {
            put(scene, {.position = {30.0 + 60 * column, 60.0 + 24 * row},
                        .size = Vec2{60 - gap, 24 - gap},
                        .hits = hits});
        }
    }
}

// Crowds, piles, cradles and walls of bricks, with every rule that may change a velocity.
inline Scene wildScene(Dice& dice) {
    const Vec2 gravity = dice.below(2) == 0   ? Vec2{}
                         : dice.below(2) == 0 ? Vec2{0, 900}
                                              : dice.heading(dice.real(10, 3000));
    Scene scene = table(gravity, std::array{1.0, 1.0, 0.0, dice.real(0, 1), 0.9}[dice.below(5)]);
    Parameters& parameters = scene.parameters;
    parameters.court.size = {360, dice.real(250, 500)};
    parameters.tickRate = std::array{60, 60, 20, 240}[dice.below(4)];
    parameters.collision.betweenBalls = dice.below(4) != 0;
    if (dice.below(3) == 0) {
        addPaddle(scene);
        parameters.court.right = dice.below(2) == 0 ? Border::Goal : Border::Wall;
        parameters.collision.response = dice.any<Response>();
        parameters.collision.steepestAngle = 65;
        parameters.speedUp.rule = static_cast<SpeedUpRule>(dice.below(5));
        parameters.speedUp.cap = dice.below(2) == 0 ? 700 : maxBallSpeed;
    }
    const int layout = dice.below(4);
    if (layout == 0) {
        putBricks(scene, 4.0 * dice.below(2), dice.below(3));
    }
    for (int count = layout == 1 || layout == 2 ? dice.below(7) : 0; count > 0; --count) {
        put(scene, randomObstacle(dice, parameters.court.size));
    }
    for (int ball = 0; layout == 3 && ball < 5; ++ball) {
        put(scene, {ball == 0 ? 80.0 : 120.0 + 20 * ball, parameters.court.size.y - 10},
            {ball == 0 ? 400.0 : 0.0, 0});
    }
    scatter(scene, dice, parameters.ballCount() + std::array{1, 1, 2, 3, 12}[dice.below(5)],
            std::pow(10, dice.real(2, 3.5)), true);
    return scene;
}

// Slow enough that no step is longer than a ball's radius, as code that tests places needs.
inline Scene gentleScene(Dice& dice, bool withGravity) {
    Scene scene = table(withGravity ? Vec2{0, 200} : Vec2{},
                        std::array{1.0, 0.9, dice.real(0.3, 0.9)}[dice.below(3)]);
    scene.parameters.court.size = {360, 300};
    const int layout = dice.below(3);
    if (layout == 0) {
        putBricks(scene, 0, dice.below(3));
    }
    for (int count = 0; layout == 1 && count < 3; ++count) {
        Obstacle obstacle = randomObstacle(dice, {});
        obstacle.position = {70.0 + 110 * count, 150.0 + 50 * (count % 2)};
        obstacle.size = {dice.real(20, 60), dice.real(20, 40)};
        obstacle.radius = dice.real(10, 30);
        put(scene, obstacle);
    }
    const int balls = std::array{1, 2, 2, 6}[dice.below(4)];
    while (scene.parameters.ballCount() < balls) {
        put(scene, {dice.real(0, 360), dice.real(0, 300)}, dice.heading(dice.real(60, 200)),
            {dice.real(12, 18), BallShape::Circle, dice.real(1, 2)});
        if (gapAround(scene, scene.parameters.ballCount() - 1) < 1) {
            scene.parameters.balls.pop_back();
            scene.state.balls.pop_back();
        }
    }
    return scene;
}

// A gentle scene under a classic method, with any patches, and its speeds multiplied.
inline Scene classicScene(Dice& dice, double haste) {
    Scene scene = gentleScene(dice, dice.below(3) == 0);
    CollisionRules& rules = scene.parameters.collision;
    while (rules.method->exact) {
        rules.method = dice.any<Method>();
    }
    if (dice.below(2) == 0) {
        rules.patches = {.directionCheck = dice.below(2) == 0,
                         .nudge = dice.below(4) == 0 ? 3.0 : 0.0,
                         .substeps = dice.below(2) == 0 ? 1 : 1 + dice.below(4),
                         .snap = dice.below(2) == 0,
                         .oneBrick = dice.below(2) == 0,
                         .averageVelocity = dice.below(2) == 0};
    }
    for (Ball& ball : scene.state.balls) {
        ball.velocity = ball.velocity * haste;
    }
    return scene;
}

inline QString complaintAbout(const Fault& fault, const Scene& before, int now) {
    return QString("tick %1, ball %2, %3: %4\n")
        .arg(now)
        .arg(fault.ball)
        .arg(nameOf(fault.kind).id.data(), explain(fault, before.parameters).c_str());
}

inline QString firstComplaint(Scene scene, int ticks) {
    for (int now = 0; now < ticks; ++now) {
        if (const Trace trace = traced(scene, false); !trace.faults.empty()) {
            return complaintAbout(trace.faults[0], scene, now);
        }
    }
    return {};
}

} // namespace ponglab::test
