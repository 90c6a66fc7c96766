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

// Nobody could find a key among those of a whole wall of bricks.
constexpr int mostListedBalls = 16;
constexpr int mostListedObstacles = 8;

Tick scaled(Tick tick, double factor) {
    return std::llround(static_cast<double>(tick) * factor);
}

// Nothing in the scenario may overrule the choice: neither a later edit, nor a paddle's own.
Scenario withChoice(Scenario scenario, const std::string& key, const std::string& choice) {
    const bool paddlesChoose = listsKey("collision.method collision.response", key);
    const std::string own = paddlesChoose ? key.substr(key.find('.')) : "";
    const std::string whole = findControl(scenario.start, key).setting.key();
    std::erase_if(scenario.edits, [&](const Edit& edit) {
        return edit.key == whole || (paddlesChoose && edit.key.ends_with(own));
    });
    for (int paddle = 0; paddle < scenario.start.parameters.paddleCount() && paddlesChoose;
         ++paddle) {
        applyEdit(scenario.start, {fmt::format("paddle.{}{}", paddle, own), "shared"});
    }
    const double oldRate = scenario.start.parameters.tickRate;
    blaming(key + " = " + choice, [&] {
        applyEdit(scenario.start, parseAssignment(scenario.start, key + "=" + choice));
    });
    // What people did stays at its time.
    const double factor = scenario.start.parameters.tickRate / oldRate;
    for (Edit& edit : scenario.edits) {
        edit.tick = scaled(edit.tick, factor);
    }
    for (TimedInput& input : scenario.inputs) {
        input.tick = scaled(input.tick, factor);
    }
    scenario.checkpoints.clear();
    return scenario;
}

bool alike(const State& a, const State& b) {
    const auto isClose = [](Vec2 p, Vec2 q) { return length(p - q) <= partingTolerance; };
    return a.obstacleHits == b.obstacleHits &&
           std::ranges::equal(a.balls, b.balls, isClose, &Ball::position, &Ball::position) &&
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

// At two rates, the balls are compared at the end of each slow tick, with the fast one taken along
// its path to that very time. The answer counts in the slow run's ticks.
std::optional<Tick> partingAcrossRates(const Scenario& slow, const Scenario& fast, Tick ticks) {
    Scene one = openingScene(slow);
    Scene other = openingScene(fast);
    Trace trace{.keepsSteps = false};
    for (Tick tick = 0; tick <= ticks; ++tick) {
        advance(slow, one);
        const double place =
            static_cast<double>(tick + 1) * other.parameters.tickRate / one.parameters.tickRate;
        while (static_cast<double>(other.state.tick) < place - 1e-9) {
            trace.clear();
            advance(fast, other, &trace);
        }
        const double time =
            (place - static_cast<double>(other.state.tick - 1)) * other.parameters.tickLength();
        for (std::size_t ball = 0; ball < std::min(one.state.balls.size(), trace.balls.size());
             ++ball) {
            const Path& path = trace.balls[ball].path;
            if (!path.empty() && !one.state.balls[ball].waiting &&
                length(positionAt(path, time) - one.state.balls[ball].position) >
                    partingTolerance) {
                return tick;
            }
        }
    }
    return std::nullopt;
}

std::optional<Tick> partingFromFirst(const Comparison& comparison, int run) {
    const auto [slow, fast] = std::minmax(
        {0, run}, [&](int a, int b) { return comparison.paces[a] < comparison.paces[b]; });
    const double pace = comparison.paces[slow];
    const std::optional<Tick> tick =
        (pace == comparison.paces[fast] ? partingOf : partingAcrossRates)(
            comparison.runs[slow].scenario(), comparison.runs[fast].scenario(),
            comparison.runs[slow].lastTick());
    return tick ? std::optional{static_cast<Tick>(
                      std::ceil(static_cast<double>(*tick) / pace - 1e-9))}
                : std::nullopt;
}

} // namespace

std::vector<std::string> comparableKeys(const Scene& scene) {
    std::vector<std::string> keys;
    for (const Setting& setting : allSettings(scene)) {
        const Kind kind = setting.parameter->access.kind;
        const int listed = setting.scope == Scope::Ball ? mostListedBalls : mostListedObstacles;
        if (setting.item >= listed || setting.parameter->role == Role::Memory ||
            kind == Kind::Text || !setting.appliesTo(scene)) {
            continue;
        }
        if (kind == Kind::Pair || kind == Kind::WholePair) {
            keys.insert(keys.end(), {setting.key() + ".x", setting.key() + ".y"});
        } else {
            keys.push_back(setting.key());
        }
    }
    return keys;
}

std::optional<Tick> Comparison::firstParting() const {
    return std::ranges::min(partings, {},
                            [](std::optional<Tick> tick) { return tick.value_or(maxTicks); });
}

Comparison compare(const Scenario& scenario, const std::string& key,
                   const std::vector<std::string>& choices, Tick ticks, const Executor& executor) {
    const int count = static_cast<int>(choices.size());
    const auto kept = executor.keep([&] {
        Comparison fresh{key, choices};
        for (const std::string& choice : choices) {
            fresh.runs.emplace_back(withChoice(scenario, key, choice));
            fresh.paces.push_back(fresh.runs.back().scenario().start.parameters.tickRate);
        }
        const double clockRate = std::ranges::max(fresh.paces);
        for (double& pace : fresh.paces) {
            pace /= clockRate;
        }
        fresh.lastTick = scaled(ticks, clockRate / scenario.start.parameters.tickRate);
        return fresh;
    });
    Comparison& comparison = *kept;

    const int rounds = static_cast<int>(comparison.lastTick / ticksPerRound) + 1;
    executor.announceTotal(count * (rounds + 1));
    for (int round = 1; round <= rounds; ++round) {
        const auto end = static_cast<double>(std::min(round * ticksPerRound, comparison.lastTick));
        executor.forEach(count, [&](int run) {
            comparison.runs[run].extendTo(static_cast<Tick>(comparison.placeIn(run, end)));
        });
    }
    comparison.partings.resize(count);
    executor.forEach(count, [&](int run) {
        comparison.partings[run] = run == 0 ? std::nullopt : partingFromFirst(comparison, run);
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
