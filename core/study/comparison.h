// The same scene and inputs under several choices of one setting. When do they first part?
#pragma once

#include "core/study/executor.h"
#include "core/timeline/history.h"

namespace ponglab {

// Less than this, in px or px/s, is rounding.
inline constexpr double partingTolerance = 1e-6;

struct Comparison {
    std::string key;
    std::vector<std::string> choices;
    std::vector<History> runs; // one a choice, all as long
    // For each run, the first tick whose result differs from that of the first run.
    std::vector<std::optional<Tick>> partings;

    std::optional<Tick> firstParting() const;
};

// `key` is that of a method, a response or a controller. Throws InputError.
Comparison compare(const Scenario& scenario, const std::string& key,
                   const std::vector<std::string>& choices, Tick ticks, const Executor& executor);

// The scenario with the scripts of one of its later scenes there from the start, as they then are.
Scenario withScriptsOf(const Scene& scene, Scenario scenario);

// A row for each tick of each run.
std::string toCsv(const Comparison& comparison);

} // namespace ponglab
