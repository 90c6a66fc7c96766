// ponglab run
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/disk.h"
#include "core/explain/verdicts.h"
#include "core/files/scenario_file.h"
#include "core/parameters/value.h"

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
    for (const int ball : trace.serves) {
        events.push_back(eventOf("serve", tick, ball));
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

// Edits can add balls and paddles, and the header needs columns for the most there ever are.
std::pair<int, int> mostItems(const Scenario& scenario) {
    std::array count{scenario.start.parameters.ballCount(),
                     scenario.start.parameters.paddleCount()};
    std::array most = count;
    for (const Edit& edit : scenario.edits) {
        const int which = edit.key.starts_with("ball") ? 0 : 1;
        count[which] += edit.kind == EditKind::Add ? 1 : edit.kind == EditKind::Remove ? -1 : 0;
        most[which] = std::max(most[which], count[which]);
    }
    return {most[0], most[1]};
}

void printCsv(const Scenario& scenario, Tick ticks) {
    const auto [balls, paddles] = mostItems(scenario);
    std::string row = "tick,time,score0,score1";
    for (int ball = 0; ball < balls; ++ball) {
        row += fmt::format(",ball{0}_x,ball{0}_y,ball{0}_vx,ball{0}_vy", ball);
    }
    for (int paddle = 0; paddle < paddles; ++paddle) {
        row += fmt::format(",paddle{0}_x,paddle{0}_y", paddle);
    }
    fmt::print("{}\n", row);

    Scene scene = openingScene(scenario);
    while (scene.state.tick < ticks) {
        advance(scenario, scene);
        const Checkpoint seen = checkpointOf(scene.state);
        row = fmt::format("{},{},{},{}", seen.tick, scene.state.time, seen.score[0], seen.score[1]);
        for (const auto& [numbers, columns] :
             {std::pair{&seen.balls, 4 * balls}, {&seen.paddles, 2 * paddles}}) {
            for (int column = 0; column < columns; ++column) {
                row += column < std::ssize(*numbers) ? "," + formatValue((*numbers)[column]) : ",";
            }
        }
        fmt::print("{}\n", row);
    }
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
    asCsv ? printCsv(scenario, ticks) : printJson(scenario, ticks, !arguments.has("no-events"));
    if (departure) {
        fmt::print(stderr, "ponglab: {}: {}\n", arguments.word().toStdString(), *departure);
    }
    return departure ? exitCheckFailed : exitDone;
}

} // namespace ponglab
