// What an excerpt of a log has besides one ball and its paddles: gravity, obstacles and more balls.
#pragma once

#include "core/files/toml_reader.h"
#include "core/log/game_log.h"

namespace ponglab {

// Each is left out where there is no such thing.
inline constexpr std::array excerptThingKeys{"gravity", "restitution", "obstacles", "ball",
                                             "balls"};

// Into a log that has its rows.
void readExcerptThings(const TomlReader& reader, const toml::table& excerpt, GameLog& log);
std::string excerptThingLines(const GameLog& log);

} // namespace ponglab
