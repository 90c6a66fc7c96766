// For putting a language's errors in a beginner's words.
#pragma once

#include "core/model/catalog.h"

#include <fmt/format.h>

#include <span>

namespace ponglab::script {

struct Hint {
    std::string_view words;  // with spaces between them
    std::string_view advice; // {0} is the word
};

inline std::optional<std::string> adviceFor(std::span<const Hint> hints, std::string_view word) {
    const auto found =
        std::ranges::find_if(hints, [&](const Hint& hint) { return listsKey(hint.words, word); });
    return found == hints.end() ? std::nullopt
                                : std::optional{fmt::format(fmt::runtime(found->advice), word)};
}

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// "x" in "… (field 'x')".
inline std::string_view quotedIn(std::string_view message) {
    const std::size_t open = message.find('\'');
    return open == std::string_view::npos
               ? std::string_view{}
               : message.substr(open + 1, message.find('\'', open + 1) - open - 1);
}

} // namespace ponglab::script
