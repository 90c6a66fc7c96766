// The few names that a script can use, with a line of help for each.
#pragma once

#include <span>
#include <string_view>

namespace ponglab {

struct Word {
    std::string_view owner; // "ball", "paddle", "court", "normal", "math", "draw"…; or empty
    std::string_view name;
    std::string_view arguments; // "(x, y)"; empty unless it is a function
    std::string_view help;
};

std::span<const Word> vocabulary();

// With spaces between them.
inline constexpr std::string_view luaKeywords =
    "and break do else elseif end false for function goto if in local nil not or repeat return "
    "then true until while";

} // namespace ponglab
