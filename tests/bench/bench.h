// What the benchmarks share.
#pragma once

#include "core/files/presets.h"
#include "core/parameters/edit.h"
#include "core/script/language.h"

#include <benchmark/benchmark.h>

namespace ponglab::bench {

// Calls of operator new so far, on this thread.
std::size_t allocations();

inline Scenario presetWith(std::string_view id, const std::vector<std::string>& assignments) {
    Scenario scenario = loadPreset(id);
    for (const std::string& assignment : assignments) {
        applyEdit(scenario.start, parseAssignment(scenario.start, assignment));
    }
    return scenario;
}

// 800 × 600 at 60 Hz, swept, between two chasers that are fast enough never to miss.
inline Scenario chaseRally() {
    return presetWith("lab", {"paddle.0.controller=chase", "paddle.1.controller=chase",
                              "collision.steepest_angle=90", "ball.0.position=400,300",
                              "ball.0.velocity=360,150"});
}

// A wall of 100 bricks, and a paddle that never misses.
inline Scene hundredBricks() {
    Scene scene = presetWith("breakout", {"collision.response=mirror",
                                          "collision.steepest_angle=90", "ball.0.velocity=230,330"})
                      .start;
    scene.parameters.obstacles.edit([](std::vector<Obstacle>& bricks) {
        bricks.clear();
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 10; ++column) {
                bricks.push_back({.position = {40.0 + 80 * column, 60.0 + 20 * row},
                                  .size = {78, 18},
                                  .hits = 1});
            }
        }
    });
    return scene;
}

// 64 balls that meet, between four walls, each at 300 px/s.
inline Scene sixtyFourBalls(double radius = 10) {
    Scene scene = loadPreset("newtons-cradle").start;
    scene.parameters.court.size = {800, 600};
    scene.parameters.balls.assign(maxBalls, {radius});
    scene.state.balls.clear();
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            scene.state.balls.push_back(
                {.position = {50.0 + 100 * column, 40.0 + 74 * row},
                 .velocity = turned({300, 0}, {0, 300}, 137.5 * (8 * row + column)),
                 .waiting = false});
        }
    }
    return scene;
}

// A benchmark's `scripted` is 0 for built-in code, 1 for Lua and 2 for Python.
inline const ScriptLanguage& languageNumber(std::int64_t scripted) {
    return *languageWithId(scripted == 1 ? "lua" : "python");
}

} // namespace ponglab::bench
