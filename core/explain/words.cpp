#include "core/explain/words.h"

#include <set>

namespace ponglab {
namespace {

std::multiset<std::string_view> bracesIn(std::string_view text) {
    std::multiset<std::string_view> found;
    for (std::size_t at = text.find_first_of("{}"); at != std::string_view::npos;
         at = text.find_first_of("{}", at + 1)) {
        found.insert(text.substr(at, text.find('}', at) - at));
    }
    return found;
}

} // namespace

std::string translated(std::string_view english) {
    if (translator == nullptr) {
        return std::string(english);
    }
    const std::string other = translator(english);
    return bracesIn(other) == bracesIn(english) ? other : std::string(english);
}

} // namespace ponglab
