// The `answers` of a script in a scenario file, which let it replay with no interpreter.
#pragma once

#include "core/files/toml_reader.h"
#include "core/script/script.h"

namespace ponglab {

script::Answers readScriptAnswers(const TomlReader& reader, const toml::table& table,
                                  std::string_view tableName);

// "answers = […]", or nothing for a script that needs none.
std::string scriptAnswerLines(const Script& script, const script::UsedAnswers& used);

} // namespace ponglab
