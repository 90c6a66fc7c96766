#include "core/parameters/input_error.h"

#include "core/model/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ponglab {

InputError unknownName(std::string_view what, std::string_view name,
                       const std::vector<std::string>& allowed) {
    std::string message = fmt::format("unknown {} \"{:.80}\"", what, name);
    const std::optional<std::string> meant = nearestName(name, allowed);
    message += meant ? fmt::format("; did you mean \"{}\"?", *meant) : ".";
    return InputError{fmt::format("{} Allowed: {}", message, fmt::join(allowed, ", "))};
}

int findName(std::string_view what, std::string_view name,
             const std::vector<std::string>& allowed) {
    const auto found = std::ranges::find_if(allowed, [&](const std::string& candidate) {
        return std::ranges::equal(candidate, name, {}, lowered, lowered);
    });
    if (found == allowed.end()) {
        throw unknownName(what, name, allowed);
    }
    return static_cast<int>(found - allowed.begin());
}

} // namespace ponglab
