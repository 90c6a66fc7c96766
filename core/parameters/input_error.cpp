#include "core/parameters/input_error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace ponglab {
namespace {

// ASCII only, so that the user's locale has no say.
char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Levenshtein's distance: the fewest letters to add, drop or change.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = diagonal + (lowered(letter) == lowered(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

InputError unknownName(std::string_view what, std::string_view name,
                       const std::vector<std::string>& allowed) {
    std::string message = fmt::format("unknown {} \"{:.80}\"", what, name);
    const auto distance = [&](const std::string& candidate) {
        return editDistance(name.substr(0, 80), candidate);
    };
    const auto nearest = std::ranges::min_element(allowed, {}, distance);
    const bool close = nearest != allowed.end() &&
                       distance(*nearest) <= std::max<std::size_t>(2, nearest->size() / 2);
    message += close ? fmt::format("; did you mean \"{}\"?", *nearest) : ".";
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
