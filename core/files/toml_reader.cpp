#include "core/files/toml_reader.h"

#include "core/files/scenario_file.h"
#include "core/parameters/value.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// The parser recurses once for each part of a dotted key, so a long enough line would crash it.
void checkSize(std::string_view text, std::string_view name) {
    if (text.size() > maxFileBytes) {
        throw InputError(fmt::format("{}: the file is too large; at most {} MiB are allowed", name,
                                     maxFileBytes >> 20U));
    }
    if (punctuationIn(text) > maxPunctuation) {
        throw InputError(fmt::format(
            "{}: the file has too many keys and values; at most {} of = , . [ and {{ are allowed",
            name, maxPunctuation));
    }
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        if (length - (text.substr(0, length).ends_with('\r') ? 1 : 0) > maxLineBytes) {
            throw InputError(
                fmt::format("{}:{}: the line is too long; at most {} bytes are allowed", name, line,
                            maxLineBytes));
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
}

std::optional<double> numberIn(const toml::node& node) {
    if (const auto* whole = node.as_integer()) {
        return static_cast<double>(whole->get());
    }
    return node.value_exact<double>();
}

std::optional<Value> valueIn(const toml::node& node) {
    if (const auto number = numberIn(node)) {
        return *number;
    }
    if (const auto* on = node.as_boolean()) {
        return on->get();
    }
    if (const auto* name = node.as_string()) {
        return name->get();
    }
    if (const auto* pair = node.as_array();
        pair != nullptr && pair->size() == 2 && (*pair)[0].is_number() && (*pair)[1].is_number()) {
        return Vec2{*numberIn((*pair)[0]), *numberIn((*pair)[1])};
    }
    return std::nullopt;
}

} // namespace

TomlReader::TomlReader(std::string_view text, std::string_view name)
    : origin{std::string(name)}, name_(name) {
    checkSize(text, name);
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("{}:{}: not TOML in UTF-8, at column {}: {}", name,
                                     error.source().begin.line, error.source().begin.column,
                                     error.description()));
    }
}

void TomlReader::fail(const toml::node& node, std::string_view key,
                      std::string_view problem) const {
    throw InputError(
        fmt::format("{}:{}: {:.80}: {}", name_, node.source().begin.line, key, problem));
}

std::string TomlReader::placeOf(const toml::node& node) const {
    // Counted back from the end, since a line break right after the opening quotes is not in the
    // text.
    const auto* text = node.as_string();
    const std::ptrdiff_t first = node.source().begin.line;
    const std::ptrdiff_t last = node.source().end.line;
    return fmt::format(
        "{}:{}", name_,
        text == nullptr ? first : std::max(first, last - std::ranges::count(text->get(), '\n')));
}

int TomlReader::format(int newest) const {
    const toml::node* node = root_.get("format");
    if (node == nullptr) {
        fail(root_, "format",
             fmt::format("it is missing; the file must start with format = {}", newest));
    }
    if (const auto format = numberIn(*node); format && *format > newest) {
        fail(*node, "format",
             fmt::format("{} is newer than this Pong Lab, which reads format {}", *format, newest));
    }
    return static_cast<int>(whole(*node, "format", 1, newest));
}

void TomlReader::allowOnly(const toml::table& table, std::string_view tableName,
                           const std::vector<std::string>& keys) const {
    for (const auto& [key, node] : table) {
        if (std::ranges::find(keys, key.str()) == keys.end()) {
            fail(node,
                 tableName.empty() ? std::string(key.str())
                                   : fmt::format("{}.{}", tableName, key.str()),
                 unknownName("key", key.str(), keys).what());
        }
    }
}

const toml::node& TomlReader::required(const toml::table& table, std::string_view tableName,
                                       std::string_view key) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
        fail(table, tableName, fmt::format("the key \"{}\" is missing", key));
    }
    return *node;
}

std::vector<const toml::table*> TomlReader::tables(std::string_view key, std::size_t most) const {
    const toml::node* node = root_.get(key);
    if (node == nullptr) {
        return {};
    }
    const toml::array* array = node->as_array();
    if (array == nullptr || !(array->empty() || array->is_array_of_tables())) {
        fail(*node, key, fmt::format("each must be a table headed [[{}]], with two brackets", key));
    }
    if (array->size() > most) {
        fail((*array)[most], key,
             fmt::format("there are {}; at most {} are allowed", array->size(), most));
    }
    std::vector<const toml::table*> found;
    for (const toml::node& element : *array) {
        found.push_back(element.as_table());
    }
    return found;
}

Value TomlReader::value(const toml::node& node, std::string_view key,
                        const Parameter& parameter) const {
    const std::optional<Value> found = valueIn(node);
    if (!found) {
        fail(node, key, "it must be " + describeAllowed(parameter));
    }
    return at(node, key, [&] { return checkedValue(parameter, *found); });
}

double TomlReader::number(const toml::node& node, std::string_view key, Range range,
                          Kind kind) const {
    return std::get<double>(value(node, key, {.access = {.kind = kind}, .range = range}));
}

std::int64_t TomlReader::whole(const toml::node& node, std::string_view key, std::int64_t min,
                               std::int64_t max) const {
    return static_cast<std::int64_t>(
        number(node, key, {static_cast<double>(min), static_cast<double>(max)}, Kind::Whole));
}

std::string TomlReader::text(const toml::node& node, std::string_view key) const {
    const auto* found = node.as_string();
    if (found == nullptr || found->get().size() > maxTextBytes) {
        fail(node, key,
             fmt::format("it must be text in quotes, of at most {} bytes", maxTextBytes));
    }
    return found->get();
}

const toml::array& TomlReader::list(const toml::node& node, std::string_view key) const {
    if (!node.is_array()) {
        fail(node, key, "it must be a list in brackets");
    }
    return *node.as_array();
}

} // namespace ponglab
