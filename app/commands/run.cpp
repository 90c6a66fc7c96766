// ponglab run
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/given_program.h"
#include "app/files/disk.h"
#include "core/explain/verdicts.h"
#include "core/files/csv.h"
#include "core/files/scenario_file.h"
#include "core/game/tick.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ponglab {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(Vec2 value) {
    return {value.x + 0.0, value.y + 0.0};
}

Json eventOf(std::string_view type, Tick tick, int ball) {
    return {{"type", type}, {"tick", tick}, {"ball", ball}};
}

void addSurface(Json& event, Surface surface) {
    event["with"] = surface.isPaddle() ? "paddle" : "wall";
    event["side"] = nameOf(surface.side);
    if (surface.isPaddle()) {
        event["paddle"] = surface.paddle;
    }
}

// One tick can have a hundred thousand events, so each is handed on as it is made. `start` is the
// scene that the tick began with.
void forEachEvent(const Scene& start, Trace& trace, const std::function<void(const Json&)>& visit) {
    const Tick tick = start.state.tick;
    std::ranges::stable_sort(trace.contacts, {}, &Contact::time);
    for (const Contact& contact : trace.contacts) {
        Json event = eventOf("contact", tick, contact.ball);
        event["time"] = start.state.time + contact.time;
        addSurface(event, contact.surface);
        event["normal"] = toJson(contact.normal);
        event["point"] = toJson(contact.point);
        visit(event);
    }
    for (const Fault& fault : trace.faults) {
        Json event = eventOf("fault", tick, fault.ball);
        event["kind"] = nameOf(fault.kind).id;
        if (fault.surface) {
            addSurface(event, *fault.surface);
        }
        if (fault.error) {
            event["source"] = fault.error->source;
            event["line"] = fault.error->line;
        }
        event["text"] = explain(fault, start.parameters);
        visit(event);
    }
    for (const std::string& text : trace.printed) {
        Json event = eventOf("print", tick, 0);
        event["text"] = text;
        visit(event);
    }
    for (const Miss& miss : trace.misses) {
        Json event = eventOf("miss", tick, miss.ball);
        event["paddle"] = miss.paddle;
        event["cause"] = nameOf(miss.cause).id;
        event["text"] = explain(miss, start.parameters);
        visit(event);
    }
    for (const Goal& goal : trace.goals) {
        Json event = eventOf("goal", tick, goal.ball);
        event["side"] = nameOf(goal.side);
        visit(event);
    }
    for (const Serve& serve : trace.serves) {
        Json event = eventOf("serve", tick, serve.ball);
        event["side"] = nameOf(serve.toward);
        visit(event);
    }
}

void printEvents(const Scenario& scenario, Tick ticks) {
    Scene scene = openingScene(scenario);
    Scene start;
    Trace trace{.keepsSteps = false, .keepsOutput = true};
    const char* separator = "\n  ";
    while (scene.state.tick < ticks) {
        start = scene;
        trace.clear();
        advance(scenario, scene, &trace);
        if (start.state.error) {
            continue; // it is the same failure still
        }
        forEachEvent(start, trace, [&](const Json& event) {
            fmt::print("{}{}", std::exchange(separator, ",\n  "),
                       event.dump(-1, ' ', false, Json::error_handler_t::replace));
        });
    }
}

// The final state comes first, so the run is made twice rather than kept in memory.
void printJson(const Scenario& scenario, Tick ticks, bool withEvents) {
    Scene scene = openingScene(scenario);
    while (scene.state.tick < ticks) {
        advance(scenario, scene);
    }
    Json balls = Json::array();
    for (const Ball& ball : scene.state.balls) {
        balls.push_back({{"position", toJson(ball.position)}, {"velocity", toJson(ball.velocity)}});
    }
    Json paddles = Json::array();
    for (const Paddle& paddle : scene.state.paddles) {
        paddles.push_back({{"position", toJson(paddle.position)}});
    }
    fmt::print("{{\"tick\":{}, \"time\":{}, \"score\":{},\n \"balls\":{},\n \"paddles\":{},\n "
               "\"events\":[",
               scene.state.tick, Json(scene.state.time).dump(), Json(scene.state.score).dump(),
               balls.dump(), paddles.dump());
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
        if (scene.state.error) {
            fmt::print(stderr, "ponglab: tick {} failed: {}\n", scene.state.tick - 1,
                       scene.state.error->text());
            return;
        }
        applyDue(scenario, scene);
    }
}

} // namespace

int runScenario(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"ticks", "set", "format", "save"},
                              {"no-events"});
    const bool asCsv = arguments.choice("format", {"json", "csv"}) == 1;
    Scenario scenario = arguments.scenario();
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
        fmt::print(stderr, "ponglab: {}: {}\n", arguments.word().toStdString(), *departure);
    }
    return departure ? exitCheckFailed : exitDone;
}

} // namespace ponglab
