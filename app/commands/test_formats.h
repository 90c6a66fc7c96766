// A game's report for a person, a program and a CI server. docs/test.md gives the formats.
#pragma once

#include "core/mending/game_test.h"
#include "widgets/games/game_files.h"

namespace ponglab {

std::string testAsText(const GameFolder& folder, const probe::GameReport& report);
std::string testAsJson(const GameFolder& folder, const probe::GameReport& report);
std::string testAsJUnit(const GameFolder& folder, const probe::GameReport& report);

} // namespace ponglab
