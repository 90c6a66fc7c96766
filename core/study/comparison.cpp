#include "core/study/comparison.h"

#include "core/files/csv.h"
#include "core/parameters/input_error.h"
#include "core/program/method.h"
#include "core/script/script.h"

#include <fmt/format.h>

#include <utility>

namespace ponglab {
namespace {

constexpr Tick ticksPerRound = 2000;

// Nothing in the scenario may overrule the choice: neither a later edit, nor a paddle's own.
Scenario withChoice(Scenario scenario, const std::string& key, const std::string& choice) {
    const std::string own = key.starts_with("collision.") ? key.substr(key.find('.')) : "";
    std::erase_if(scenario.edits, [&](const Edit& edit) {
        return edit.key == key || (!own.empty() && edit.key.ends_with(own));
    });
    for (int paddle = 0; paddle < scenario.start.parameters.paddleCount() && !own.empty();
         ++paddle) {
        applyEdit(scenario.start, {fmt::format("paddle.{}{}", paddle, own), "shared"});
    }
    applyEdit(scenario.start, {key, choice});
    scenario.checkpoints.clear();
    return scenario;
}

bool alike(const State& a, const State& b) {
    const auto isClose = [](Vec2 p, Vec2 q) { return length(p - q) <= partingTolerance; };
    return std::ranges::equal(a.balls, b.balls, isClose, &Ball::position, &Ball::position) &&
           std::ranges::equal(a.balls, b.balls, isClose, &Ball::velocity, &Ball::velocity) &&
           std::ranges::equal(a.paddles, b.paddles, isClose, &Paddle::position, &Paddle::position);
}

std::optional<Tick> partingOf(const Scenario& a, const Scenario& b, Tick ticks) {
    Scene one = openingScene(a);
    Scene other = openingScene(b);
    for (Tick tick = 0; tick <= ticks; ++tick) {
        advance(a, one);
        advance(b, other);
        if (!alike(one.state, other.state)) {
            return tick;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Tick> Comparison::firstParting() const {
    return std::ranges::min(partings, {},
                            [](std::optional<Tick> tick) { return tick.value_or(maxTicks); });
}

Comparison compare(const Scenario& scenario, const std::string& key,
                   const std::vector<std::string>& choices, Tick ticks, const Executor& executor) {
    const int count = static_cast<int>(choices.size());
    Comparison comparison{key, choices, {}, std::vector<std::optional<Tick>>(count)};
    for (const std::string& choice : choices) {
        comparison.runs.emplace_back(withChoice(scenario, key, choice));
    }
    const int rounds = static_cast<int>(ticks / ticksPerRound) + 1;
    executor.announceTotal(count * (rounds + 1));
    for (int round = 1; round <= rounds; ++round) {
        executor.forEach(count, [&](int run) {
            comparison.runs[run].extendTo(std::min(round * ticksPerRound, ticks));
        });
    }
    executor.forEach(count, [&](int run) {
        comparison.partings[run] = run == 0 ? std::nullopt
                                            : partingOf(comparison.runs[0].scenario(),
                                                        comparison.runs[run].scenario(), ticks);
    });
    return comparison;
}

Scenario withScriptsOf(const Scene& scene, Scenario scenario) {
    for (const Ref<Script>& script : scene.parameters.own.scripts) {
        try {
            applyEdit(scenario.start, editDefining(script));
        } catch (const InputError&) {
            continue; // the opening scene needs a function that the script has since lost
        }
        std::erase_if(scenario.edits, [&](const Edit& edit) {
            return edit.kind == EditKind::Define && edit.key == script->name;
        });
    }
    if (const Ref<Method> program = programIn(scene)) {
        applyEdit(scenario.start, editConnecting(program));
        std::erase_if(scenario.edits,
                      [](const Edit& edit) { return edit.kind == EditKind::Connect; });
    }
    return scenario;
}

std::string toCsv(const Comparison& comparison) {
    std::string table;
    for (int run = 0; run < std::ssize(comparison.runs); ++run) {
        const History& history = comparison.runs[run];
        bool isHeader = true;
        writeRunCsv(history.scenario(), 0, history.lastTick(), [&](const std::string& line) {
            if (!std::exchange(isHeader, false)) {
                table += csvName(comparison.choices[run]) + "," + line;
            } else if (run == 0) {
                table = comparison.key + "," + line;
            }
        });
    }
    return table;
}

} // namespace ponglab
