// Scripts in a scenario file: those that it holds, and those that it names in its own folder.
#pragma once

#include "core/files/toml_reader.h"
#include "core/parameters/edit.h"

namespace ponglab {

// A table with the script's name under `nameKey`, and its `text`.
Ref<Script> readScript(const TomlReader& reader, const toml::table& table,
                       std::string_view tableName, std::string_view nameKey);

// Defines each [[script]], and loads any other that a setting or an edit names.
void readScripts(const TomlReader& reader, const ScriptLoader& load, Scene& scene);

// Lets the edits that follow name a script's functions and sliders, whatever is in use by then.
void declareScript(Scene& scene, const Ref<Script>& script);

// A user's text as a TOML value: on one line, or line for line.
std::string quoted(const std::string& text);
std::string quotedLines(const std::string& text);

} // namespace ponglab
