// What a step's run came to, by name: the only source of a lesson's right answers.
#pragma once

#include "core/parameters/input_error.h"
#include "lessons/lesson.h"

#include <map>

namespace ponglab {

// The name is a fact's, but this run has none: there was no contact, say.
struct NoSuchEvent : InputError {
    using InputError::InputError;
};

struct Facts {
    Scene start;
    Scene end;
    const Scene* now = nullptr; // the one on show, for a diagram; without it, the start
    Tick stopTick = 0;          // where the cursor should rest: on the event's tick, or at the end
    bool reached = true;        // false if the event did not come in time
    std::map<std::string, std::optional<Value>, std::less<>> named;

    // Throws InputError, with the nearest name, for a name that is no fact.
    Value operator[](std::string_view name) const;
};

// Runs a scenario from a tick until something happens, for at most so many ticks.
Facts observe(const Scenario& scenario, Tick from, Until until, Tick within);

} // namespace ponglab
