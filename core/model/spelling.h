// What did someone mean by a name that is not known?
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ponglab {

// ASCII only, so that the user's locale has no say.
constexpr char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Nothing, if none of the known names is close.
std::optional<std::string> nearestName(std::string_view name,
                                       const std::vector<std::string>& known);

} // namespace ponglab
