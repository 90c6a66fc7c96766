#pragma once

#include <string>

namespace ponglab {

// Any UTF-8 text as a TOML value that reads back the same, in lines short enough for TomlReader.
std::string quotedText(std::string_view text);

} // namespace ponglab
