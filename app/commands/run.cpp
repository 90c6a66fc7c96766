// ponglab run
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/events.h"
#include "app/commands/given_program.h"
#include "app/files/disk.h"
#include "core/files/csv.h"
#include "core/files/scenario_file.h"
#include "core/game/tick.h"
#include "core/parameters/input_error.h"
#include "core/script/script.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

std::string obstaclesLine(const Scene& scene) {
    Json obstacles = Json::array();
    for (int index = 0; index < scene.parameters.obstacles.count(); ++index) {
        obstacles.push_back({{"standing", stands(scene, index)},
                             {"taken", hitsTaken(scene.state.obstacleHits, index)}});
    }
    return obstacles.empty() ? "" : fmt::format("\"obstacles\":{},\n ", obstacles.dump());
}

// The final state comes first, so the run is made twice rather than kept in memory.
void printJson(const Scenario& scenario, Tick ticks, bool withEvents) {
    Scene scene = openingScene(scenario);
    advanceTo(scenario, scene, ticks);
    Json balls = Json::array();
    for (const Ball& ball : scene.state.balls) {
        balls.push_back({{"position", toJson(ball.position)},
                         {"velocity", toJson(ball.velocity)},
                         {"spin", ball.spin + 0.0}});
    }
    Json paddles = Json::array();
    for (const Paddle& paddle : scene.state.paddles) {
        paddles.push_back({{"position", toJson(paddle.position)}});
    }
    fmt::print("{{\"tick\":{}, \"time\":{}, \"score\":{},\n \"balls\":{},\n \"paddles\":{},\n {}"
               "\"events\":[",
               scene.state.tick, Json(scene.state.time).dump(), Json(scene.state.score).dump(),
               balls.dump(), paddles.dump(), obstaclesLine(scene));
    if (withEvents) {
        printEvents(scenario, ticks);
    }
    fmt::print("]}}\n");
}

// A table of positions, or a run without its events, would not show why everything has stopped.
void warnOfFailure(const Scenario& scenario, Tick ticks) {
    Scene scene = openingScene(scenario);
    const auto bringsCode = [](const Edit& edit) { return edit.script || edit.method; };
    const bool mayFail =
        !scene.parameters.own.empty() || std::ranges::any_of(scenario.edits, bringsCode);
    while (mayFail && scene.state.tick < ticks) {
        tick(scene);
        if (const std::optional<CodeError>& error = scene.state.error) {
            const std::string words =
                fmt::format("tick {} failed: {}", scene.state.tick - 1, error->text());
            const auto isItsSource = [&](const Ref<Script>& script) {
                return script->name == error->source;
            };
            if (error->isUnanswered() &&
                std::ranges::any_of(scene.parameters.own.scripts, isItsSource)) {
                throw InputError(words); // it was not run, so this is not its result
            }
            tell("ponglab: " + words);
            return;
        }
        applyDue(scenario, scene);
    }
}

} // namespace

int runScenario(const Invocation& invocation) {
    const Arguments arguments(invocation, {"ticks", "set", "format", "save"}, {"no-events"});
    const bool asCsv = arguments.choice("format", {"json", "csv"}) == 1;
    Scenario scenario = arguments.scenarioOrLog();
    const GivenProgram program(invocation, scenario);
    const bool knowsItsLength = !arguments.has("ticks") && scenario.recordedTicks() > 0;
    const Tick ticks =
        knowsItsLength
            ? scenario.recordedTicks()
            : arguments.ticks("ticks", arguments.has("save") ? maxRecordedTicks : maxTicks);

    const std::optional<std::string> departure = findDeparture(scenario, ticks);
    if (arguments.has("save")) {
        saveScenario(arguments.text("save"), recordingOf(scenario, ticks));
    }
    asCsv ? writeRunCsv(scenario, 1, ticks, [](const std::string& line) { fmt::print("{}", line); })
          : printJson(scenario, ticks, !arguments.has("no-events"));
    warnOfFailure(scenario, ticks);
    if (departure) {
        tell(fmt::format("ponglab: {}: {}", arguments.word().toStdString(), *departure));
    }
    return departure ? exitCheckFailed : exitDone;
}

} // namespace ponglab
