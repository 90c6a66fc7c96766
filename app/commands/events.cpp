#include "app/commands/events.h"

#include "core/explain/verdicts.h"
#include "core/judge/findings.h"
#include "core/judge/replay.h"

#include <fmt/format.h>

#include <utility>

namespace ponglab {
namespace {

Json eventOf(std::string_view type, Tick tick, int ball) {
    return {{"type", type}, {"tick", tick}, {"ball", ball}};
}

// One tick can have a hundred thousand events, so each is handed on as it is made. `start` is the
// scene that the tick began with.
void forEachEvent(const Scene& start, Trace& trace, const std::function<void(const Json&)>& visit) {
    const Conventions game = sourceOf(start).conventions();
    const Tick tick = sourceOf(start).numberOf(start.state.tick);
    std::ranges::stable_sort(trace.contacts, {}, &Contact::time);
    for (const Contact& contact : trace.contacts) {
        Json event = eventOf("contact", tick, contact.ball);
        event["time"] = start.state.time + contact.time;
        addCollider(event, contact.collider, start.parameters);
        event["normal"] = toJson(game.flipped(contact.normal));
        event["point"] = toJson(game.inGame(contact.point));
        visit(event);
    }
    for (const Fault& fault : trace.faults) {
        Json event = eventOf("fault", tick, fault.ball);
        event["kind"] = nameOf(fault.kind).id;
        if (fault.collider) {
            addCollider(event, *fault.collider, start.parameters);
        }
        if (fault.account) {
            event["row"] = logOf(start)->rowAt(start.state.tick).number;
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

} // namespace

Json toJson(Vec2 value) {
    return {value.x + 0.0, value.y + 0.0};
}

void addCollider(Json& event, ColliderId collider, const Parameters& parameters) {
    if (collider.isObstacle() || collider.isBall()) {
        event["with"] = collider.isBall() ? "ball" : "obstacle";
        event[collider.isBall() ? "other" : "obstacle"] =
            collider.isBall() ? collider.ball() : collider.obstacle();
        return;
    }
    event["with"] = collider.isPaddle() ? "paddle" : "wall";
    event["side"] = nameOf(sideOf(parameters, collider));
    if (collider.isPaddle()) {
        event["paddle"] = collider.paddle();
    }
}

Json verdictAsJson(GameVerdict verdict, const Coverage& coverage, const std::string& text) {
    Json json{{"passed", verdict == GameVerdict::Sound},
              {"verdict", nameOf(verdict)},
              {"text", text},
              {"coverage",
               {{"walls", coverage.walls},
                {"faces", coverage.faces},
                {"ends", coverage.ends},
                {"corners", coverage.corners},
                {"top_speed", coverage.topSpeed}}}};
    for (const auto& [key, count] :
         {std::pair{"obstacles", coverage.obstacles}, {"balls", coverage.balls}}) {
        if (count > 0) {
            json["coverage"][key] = count;
        }
    }
    return json;
}

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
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
            fmt::print("{}{}", std::exchange(separator, ",\n  "), dumped(event));
        });
    }
}

} // namespace ponglab
