// A run's events as JSON. docs/command-line.md gives their fields.
#pragma once

#include "core/log/ruling.h"
#include "core/timeline/scenario.h"

#include <nlohmann/json.hpp>

namespace ponglab {

using Json = nlohmann::ordered_json;

Json toJson(Vec2 value);
void addCollider(Json& event, ColliderId collider, const Parameters& parameters);

// The fields that `judge` and `test` begin with.
Json verdictAsJson(GameVerdict verdict, const Coverage& coverage, const std::string& text);

// On one line. Bytes that are no UTF-8 are replaced.
std::string dumped(const Json& json);

// The items of a list, without its brackets. Those of a log are in its game's ticks and
// coordinates.
void printEvents(const Scenario& scenario, Tick ticks);

} // namespace ponglab
