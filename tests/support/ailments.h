// Small scenes in which a classic method goes wrong at another ball, a brick or a floor.
#pragma once

#include "tests/support/crowds.h"

namespace ponglab::test {

// They meet 8 px deep, and part at only 3 px a tick.
inline Scene clingingBalls() {
    Scene scene = table({}, 0.3);
    put(scene, {348, 300}, {600, 0}, {20});
    put(scene, {430, 304}, {0, 0}, {20});
    return with(scene, {"collision.method=closest-point"});
}

// The first brick spans 360 to 440 in x and 288 to 312 in y, and the others go on to the right.
inline Scene shotAtBricks(const std::string& method, int bricks, Vec2 position, Vec2 velocity) {
    Scene scene = table();
    scene.parameters.collision.betweenBalls = false;
    put(scene, position, velocity);
    for (int brick = 0; brick < bricks; ++brick) {
        put(scene, Obstacle{.position = {400 + 80.0 * brick, 300}, .size = {80, 24}});
    }
    return with(scene, {"collision.method=" + method});
}

// Its top passes 3 px to the left of the brick.
inline Scene throughACorner() {
    return shotAtBricks("point-in-rect", 1, {357, 360}, {0, -300});
}

inline Scene intoASeam(const std::string& method = "box-overlap") {
    return shotAtBricks(method, 2, {444, 361}, {0, -420});
}

inline Scene intoASide() {
    return shotAtBricks("box-overlap", 1, {312, 296}, {300, 40});
}

inline Scene droppedBall(double restitution) {
    Scene scene = table({0, 900}, restitution);
    scene.parameters.collision.betweenBalls = false;
    put(scene, {400, 300}, {0, 0});
    return with(scene, {"collision.method=box-overlap", "collision.direction_check=true"});
}

} // namespace ponglab::test
