// What a first-year student needs to hear beside Python's own message.
#pragma once

#include "core/model/code_error.h"

namespace ponglab::python {

inline constexpr std::string_view memoryAdvice =
    R"(To keep a value from tick to tick, put it in memory: ball.memory["name"], or )"
    R"(paddle.memory["name"] in steer.)";

void addAdvice(CodeError& error, std::string_view source);

} // namespace ponglab::python
