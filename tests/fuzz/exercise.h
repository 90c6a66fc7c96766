// Whatever a loader accepts must run, stay finite, and come back from a file unchanged.
#pragma once

#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "core/timeline/frame.h"

#include <cstdlib>

namespace ponglab::fuzz {

inline void exercise(const Scenario& scenario) {
    constexpr Tick ticks = 8;
    History history(scenario);
    history.extendTo(ticks);
    const Checkpoint end = checkpointOf(history.sceneAt(ticks).state);
    const auto finite = [](double number) { return std::isfinite(number); };
    if (!std::ranges::all_of(end.balls, finite) || !std::ranges::all_of(end.paddles, finite)) {
        std::abort();
    }
    const std::string text = writeScenario(scenario);
    try {
        History again(readScenario(text, "saved"));
        again.extendTo(ticks);
        if (checkpointOf(again.sceneAt(ticks).state) != end) {
            throw std::logic_error("it plays differently once saved:\n" + text);
        }
    } catch (const InputError& error) {
        throw std::logic_error(error.what() + ("\nin what was saved:\n" + text));
    }
}

} // namespace ponglab::fuzz
