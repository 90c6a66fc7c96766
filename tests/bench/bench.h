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

// A benchmark's `scripted` is 0 for built-in code, 1 for Lua and 2 for Python.
inline const ScriptLanguage& languageNumber(std::int64_t scripted) {
    return *languageWithId(scripted == 1 ? "lua" : "python");
}

} // namespace ponglab::bench
