// ponglab run
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/files/disk.h"
#include "core/explain/verdicts.h"
#include "core/files/csv.h"
#include "core/files/scenario_file.h"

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

// `start` is the scene that the tick began with.
std::vector<Json> eventsOf(const Scene& start, Trace& trace) {
    const Tick tick = start.state.tick;
    std::vector<Json> events;
    std::ranges::stable_sort(trace.contacts, {}, &Contact::time);
    for (const Contact& contact : trace.contacts) {
        Json& event = events.emplace_back(eventOf("contact", tick, contact.ball));
        event["time"] = start.state.time + contact.time;
        addSurface(event, contact.surface);
        event["normal"] = toJson(contact.normal);
        event["point"] = toJson(contact.point);
    }
    for (const Fault& fault : trace.faults) {
        Json& event = events.emplace_back(eventOf("fault", tick, fault.ball));
        event["kind"] = nameOf(fault.kind).id;
        addSurface(event, fault.surface);
        event["text"] = explain(fault, start.parameters);
    }
    for (const Miss& miss : trace.misses) {
        Json& event = events.emplace_back(eventOf("miss", tick, miss.ball));
        event["paddle"] = miss.paddle;
        event["cause"] = nameOf(miss.cause).id;
        event["text"] = explain(miss, start.parameters);
    }
    for (const Goal& goal : trace.goals) {
        events.emplace_back(eventOf("goal", tick, goal.ball))["side"] = nameOf(goal.side);
    }
    for (const Serve& serve : trace.serves) {
        events.emplace_back(eventOf("serve", tick, serve.ball))["side"] = nameOf(serve.toward);
    }
    return events;
}

void printJson(const Scenario& scenario, Tick ticks, bool withEvents) {
    Scene scene = openingScene(scenario);
    Scene start;
    std::string events; // as text, which takes a tenth of the memory
    while (scene.state.tick < ticks) {
        if (!withEvents) {
            advance(scenario, scene);
            continue;
        }
        start = scene;
        Trace trace{.keepsSteps = false};
        advance(scenario, scene, &trace);
        for (const Json& event : eventsOf(start, trace)) {
            events += (events.empty() ? "\n  " : ",\n  ") + event.dump();
        }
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
               "\"events\":[{}]}}\n",
               scene.state.tick, Json(scene.state.time).dump(), Json(scene.state.score).dump(),
               balls.dump(), paddles.dump(), events);
}

} // namespace

int runScenario(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"ticks", "set", "format", "save"},
                              {"no-events"});
    const bool asCsv = arguments.choice("format", {"json", "csv"}) == 1;
    const Scenario scenario = arguments.scenario();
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
    if (departure) {
        fmt::print(stderr, "ponglab: {}: {}\n", arguments.word().toStdString(), *departure);
    }
    return departure ? exitCheckFailed : exitDone;
}

} // namespace ponglab
