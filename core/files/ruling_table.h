// The habits and verdicts that an excerpt of a log carries with it, since its few rows could not
// give them again.
#pragma once

#include "core/files/toml_reader.h"
#include "core/log/game_log.h"

namespace ponglab {

std::vector<std::string> rulingKeys();

// Into a log that has its rows and paddles.
void readRuling(const TomlReader& reader, const toml::table& excerpt, GameLog& log);
std::string rulingLines(const GameLog& log);

} // namespace ponglab
