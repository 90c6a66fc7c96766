#include "core/files/log_table.h"

#include "core/files/excerpt_table.h"
#include "core/files/scenario_file.h"
#include "core/judge/read_log.h"
#include "core/judge/replay.h"
#include "core/log/conventions.h"
#include "core/log/obstacle_lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace ponglab {
namespace {

std::string quotedText(const std::string& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text),
                                   toml::format_flags::allow_unicode_strings |
                                       toml::format_flags::allow_multi_line_strings);
    return stream.str();
}

std::vector<PrintedObstacle> readPrintedObstacles(const TomlReader& reader,
                                                  const toml::node& list) {
    constexpr std::string_view key = "log.obstacles";
    std::vector<PrintedObstacle> all;
    for (const toml::node& each : reader.list(list, key)) {
        const std::string line = reader.text(each, key);
        all.push_back(reader.at(each, key, [&] {
            const std::optional<PrintedObstacle> printed = obstacleIn(line);
            if (!printed) {
                throw InputError("each must be a line such as \"# brick = [10, 40, 60, 20]\"");
            }
            return *printed;
        }));
    }
    return all;
}

} // namespace

Scene readLogScene(const TomlReader& reader) {
    reader.allowOnly(
        reader.root(), "",
        {"format", "title", "description", "log", "input", "edit", "checkpoint", "view", "draft"});
    const toml::node& node = *reader.root().get("log");
    if (!node.is_table()) {
        reader.fail(node, "log", "it must be one table, headed [log]");
    }
    const toml::table& table = *node.as_table();
    reader.allowOnly(
        table, "log",
        {"name", "set", "assumed", "obstacles", table.contains("excerpt") ? "excerpt" : "text"});
    const std::string name = reader.text(reader.required(table, "log", "name"), "log.name");
    LogReading reading;
    for (const toml::node& each : reader.list(reader.required(table, "log", "set"), "log.set")) {
        const std::string assignment = reader.text(each, "log.set");
        reader.at(each, "log.set", [&] { stateAssignment(reading.statement, assignment); });
    }
    if (const toml::node* assumed = table.get("assumed")) {
        for (const toml::node& each : reader.list(*assumed, "log.assumed")) {
            reading.assumed.push_back(reader.text(each, "log.assumed"));
            if (!reading.statement.contains(reading.assumed.back())) {
                reader.fail(each, "log.assumed", "it may name only keys that are in log.set");
            }
        }
    }
    if (const toml::node* obstacles = table.get("obstacles")) {
        reading.obstacles = readPrintedObstacles(reader, *obstacles);
    }
    if (const toml::node* excerpt = table.get("excerpt")) {
        return readExcerptScene(reader, *excerpt, name, reading);
    }
    const toml::node& text = reader.required(table, "log", "text");
    return reader.at(text, "log.text", [&] {
        return scenarioOfLog(readTable(name, text.value_or(std::string())), reading).start;
    });
}

std::string logLines(const Scene& start) {
    const GameLog& log = *logOf(start);
    std::string lines = fmt::format("\n[log]\nname = {}\nset = [\n", quotedText(log.name));
    for (const auto& [key, value] : log.reading.statement) {
        lines += fmt::format("  {},\n", quotedText(fmt::format("{}={}", key, value)));
    }
    lines += "]\n";
    if (!log.reading.assumed.empty() && !log.reading.isOfPreset) {
        lines += fmt::format("assumed = [\"{}\"]\n", fmt::join(log.reading.assumed, "\", \""));
    }
    if (!log.reading.obstacles.empty() && !log.isExcerpt) {
        lines += "obstacles = [\n";
        for (const PrintedObstacle& printed : log.reading.obstacles) {
            lines += fmt::format("  \"{}\",\n", lineOf(printed));
        }
        lines += "]\n";
    }
    lines +=
        log.isExcerpt ? excerptLines(start) : fmt::format("text = {}\n", quotedText(*log.text));
    std::size_t length = 0;
    for (const char letter : lines) {
        length = letter == '\n' ? 0 : length + 1;
        if (length > maxLineBytes) {
            throw InputError(
                fmt::format("a saved log has lines of at most {} bytes", maxLineBytes));
        }
    }
    return lines;
}

} // namespace ponglab
