// The way by which the window shows core's words in another language.
#pragma once

#include <fmt/format.h>

#include <string>

namespace ponglab {

// Unset, everything stays in English. Set it before any other thread runs.
inline std::string (*translator)(std::string_view english) = nullptr;

// A translation whose {placeholders} differ from the original's is not used.
std::string translated(std::string_view english);

template <typename... Parts>
std::string phrase(std::string_view pattern, const Parts&... parts) {
    return fmt::format(fmt::runtime(translated(pattern)), parts...);
}

} // namespace ponglab
