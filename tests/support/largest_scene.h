// As many balls and obstacles as a scene can have.
#pragma once

#include "core/model/scene.h"

namespace ponglab::test {

// The balls meet. The obstacles are of every kind, and the bricks among them last for minutes.
inline Scene largestScene() {
    Scene scene;
    Parameters& parameters = scene.parameters;
    parameters.court = {{1200, 880}, Border::Wall, Border::Wall};
    parameters.collision.betweenBalls = true;
    parameters.match.net = Net::None;
    parameters.obstacles.edit([](std::vector<Obstacle>& all) {
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 25; ++column) {
                const int kind = (row + column) % 3;
                all.push_back({.shape = kind == 0 ? ObstacleShape::Circle : ObstacleShape::Box,
                               .position = {24.0 + 48 * column, 22.0 + 44 * row},
                               .size = {20, 12},
                               .angle = kind == 1 ? 17.0 * column - 200 : 0,
                               .radius = 7,
                               .hits = kind == 2 ? 99 : 0});
            }
        }
    });
    parameters.balls.assign(maxBalls, {6});
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            scene.state.balls.push_back(
                {.position = {96.0 + 144 * column, 132.0 + 88 * row},
                 .velocity = turned({300, 0}, {0, 300}, 137.5 * (8 * row + column)),
                 .waiting = false});
        }
    }
    return scene;
}

} // namespace ponglab::test
