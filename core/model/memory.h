// A small table that a scene's own definitions keep with a ball or a paddle, from tick to tick.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace ponglab {

inline constexpr int maxMemoryEntries = 32;
inline constexpr std::size_t maxMemoryNameBytes = 40;

// Letters, digits and _, with no digit first.
inline bool isMemoryName(std::string_view name) {
    constexpr std::string_view allowed =
        "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return !name.empty() && name.size() <= maxMemoryNameBytes && name.front() > '9' &&
           name.find_first_not_of(allowed) == std::string_view::npos;
}

struct MemoryEntry {
    std::variant<std::int64_t, std::string> key;
    std::variant<bool, std::int64_t, double> value;

    bool operator==(const MemoryEntry&) const = default;
};

using MemoryTable = std::vector<MemoryEntry>; // sorted by key

} // namespace ponglab
