// Errors in the words of someone who knows a little Python.
#pragma once

#include "core/model/code_error.h"

#include <vector>

namespace ponglab::script {

// These take Lua's own message, and keep it where they have nothing better.
void explainSyntaxError(CodeError& error, std::string_view source);
void explainRuntimeError(CodeError& error, std::string_view source);

// `owner` is as in the vocabulary.
std::string noSuchField(std::string_view owner, std::string_view field);

// `known` are the script's own variables.
std::string noSuchName(std::string_view name, std::vector<std::string> known);

inline constexpr std::string_view memoryAdvice =
    "To keep a value from tick to tick, put it in memory: ball.memory.NAME, or paddle.memory.NAME "
    "in steer.";

} // namespace ponglab::script
