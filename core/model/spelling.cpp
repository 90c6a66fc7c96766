#include "core/model/spelling.h"

#include <algorithm>
#include <numeric>

namespace ponglab {
namespace {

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

std::optional<std::string> nearestName(std::string_view name,
                                       const std::vector<std::string>& known) {
    const auto distance = [&](const std::string& candidate) {
        return editDistance(name.substr(0, 80), candidate);
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const bool close = nearest != known.end() &&
                       distance(*nearest) <= std::max<std::size_t>(2, nearest->size() / 2);
    return close ? std::optional{*nearest} : std::nullopt;
}

} // namespace ponglab
