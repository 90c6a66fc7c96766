// Cuts Lua source into tokens.
#pragma once

#include "core/script/token.h"

namespace ponglab::script {

inline constexpr std::string_view luaKeywords =
    "and break do else elseif end false for function goto if in local nil not or repeat return "
    "then true until while";

std::vector<Token> tokenize(std::string_view source);

} // namespace ponglab::script
