// The same scene and inputs under several choices of one setting. When do they first part?
#pragma once

#include "core/study/executor.h"
#include "core/timeline/history.h"

namespace ponglab {

// Less than this, in px or px/s, is rounding.
inline constexpr double partingTolerance = 1e-6;

// Ticks count on one clock: that of the run with the highest tick rate.
struct Comparison {
    std::string key;
    std::vector<std::string> choices;
    std::vector<History> runs; // one a choice, all as long in time
    std::vector<double> paces; // each run's ticks to one of the clock's
    Tick lastTick = 0;
    // For each run, the first tick whose result differs from that of the first run.
    std::vector<std::optional<Tick>> partings;

    std::optional<Tick> firstParting() const;
    bool ratesDiffer() const { return std::ranges::min(paces) < 1; }
    // Where a run is at a place on the clock, in its own ticks.
    double placeIn(int run, double clockTicks) const { return clockTicks * paces[run] + 1e-9; }
};

// The settings that a scene's runs can differ in.
std::vector<std::string> comparableKeys(const Scene& scene);

// A choice is a value as typed after `--set KEY=`. `ticks` count at the scenario's own rate. Throws
// InputError.
Comparison compare(const Scenario& scenario, const std::string& key,
                   const std::vector<std::string>& choices, Tick ticks, const Executor& executor);

// The scenario with the scripts of one of its later scenes there from the start, as they then are.
Scenario withScriptsOf(const Scene& scene, Scenario scenario);

// A row for each tick of each run.
std::string toCsv(const Comparison& comparison);

} // namespace ponglab
