// A game's log in a scenario file: the table [log], which stands in for the opening scene.
#pragma once

#include "core/files/toml_reader.h"
#include "core/log/game_log.h"
#include "core/model/scene.h"

namespace ponglab {

Scene readLogScene(const TomlReader& reader);

// Of a scene that has a log. Throws InputError if a scenario file cannot hold the log's text.
std::string logLines(const Scene& start);

} // namespace ponglab
