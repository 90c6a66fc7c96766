// Python's tokens and its indentation.
#pragma once

#include "core/script/token.h"

namespace ponglab::python {

inline constexpr std::string_view keywords =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try while "
    "with yield";
inline constexpr int indentStep = 4;

// A text's prefix, such as f, is a name.
std::vector<script::Token> tokenize(std::string_view source);

// As ScriptLanguage has it.
int indentFor(std::string_view above, std::string_view line);

} // namespace ponglab::python
