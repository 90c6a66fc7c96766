// Some rows of a log in a scenario file: the table [log.excerpt], in place of the log's text.
#pragma once

#include "core/files/toml_reader.h"
#include "core/log/game_log.h"
#include "core/model/scene.h"

namespace ponglab {

Scene readExcerptScene(const TomlReader& reader, const toml::node& node, const std::string& name,
                       const LogReading& reading);

std::string excerptLines(const Scene& start);

} // namespace ponglab
