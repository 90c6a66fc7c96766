// One of the named values that a setting can take.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace ponglab {

struct Choice {
    std::string_view id; // in files and on the command line
    std::string_view label;
    std::string_view summary;
};

// Whether a list of keys with spaces between them holds this one.
constexpr bool listsKey(std::string_view keys, std::string_view key) {
    while (!keys.empty()) {
        const std::string_view first = keys.substr(0, keys.find(' '));
        if (first == key) {
            return true;
        }
        keys.remove_prefix(std::min(keys.size(), first.size() + 1));
    }
    return false;
}

} // namespace ponglab
