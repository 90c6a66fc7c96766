// Python files that have a game loop of their own.
#pragma once

#include <functional>
#include <string>

namespace ponglab::python {

// As ScriptLanguage has them.
bool isWholeGame(std::string_view source, const std::function<bool(std::string_view)>& hasSibling);
std::string gameAround(std::string_view source);

} // namespace ponglab::python
