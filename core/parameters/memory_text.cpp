#include "core/parameters/memory_text.h"

#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <sstream>

namespace ponglab {
namespace {

std::optional<std::int64_t> wholeNumberIn(std::string_view text) {
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && stop == text.data() + text.size() ? std::optional{number}
                                                                     : std::nullopt;
}

MemoryEntry parseEntry(std::string text) {
    std::erase(text, ' ');
    const std::size_t equals = text.find('=');
    const std::string key = text.substr(0, equals);
    const std::string value = equals == std::string::npos ? "" : text.substr(equals + 1);
    const std::optional<double> number = parseNumber(value);
    const bool isSwitch = value == "true" || value == "false";
    if (!(wholeNumberIn(key) || isMemoryName(key)) ||
        !(isSwitch || (number && std::isfinite(*number)))) {
        throw InputError(fmt::format(
            "\"{:.80}\" is not allowed; each entry is a name, =, and a number, true or false",
            text));
    }
    MemoryEntry entry{key, value == "true"};
    if (const auto index = wholeNumberIn(key)) {
        entry.key = *index;
    }
    if (const auto whole = wholeNumberIn(value)) {
        entry.value = *whole;
    } else if (number) {
        entry.value = *number;
    }
    return entry;
}

} // namespace

std::string formatMemory(const MemoryTable& memory) {
    const auto show = [](const auto& held) { return fmt::format("{}", held); };
    std::vector<std::string> entries;
    for (const auto& [key, value] : memory) {
        std::string text = std::visit(show, value);
        if (std::holds_alternative<double>(value) &&
            text.find_first_of(".e") == std::string::npos) {
            text += ".0"; // or it would come back as a whole number
        }
        entries.push_back(std::visit(show, key) + " = " + text);
    }
    return fmt::format("{}", fmt::join(entries, ", "));
}

MemoryTable parseMemory(std::string_view text) {
    MemoryTable memory;
    std::istringstream entries{std::string(text)};
    for (std::string entry; std::getline(entries, entry, ',');) {
        memory.push_back(parseEntry(entry));
    }
    std::ranges::sort(memory, {}, &MemoryEntry::key);
    if (std::ssize(memory) > maxMemoryEntries ||
        std::ranges::adjacent_find(memory, {}, &MemoryEntry::key) != memory.end()) {
        throw InputError(
            fmt::format("it holds at most {} entries, and each name once", maxMemoryEntries));
    }
    return memory;
}

} // namespace ponglab
