#include "core/files/excerpt_table.h"

#include "core/files/excerpt_things.h"
#include "core/files/ruling_table.h"
#include "core/files/script_tables.h"
#include "core/judge/replay.h"
#include "core/log/conventions.h"
#include "core/parameters/arrange.h"
#include "core/parameters/value.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr std::string_view excerptKey = "log.excerpt";

// What the rows before the excerpt had left in the state.
constexpr std::array carriedKeys{"match.score", "match.goals"};

constexpr std::size_t numbersBeforePaddles = 9;

LogRow readExcerptRow(const TomlReader& reader, const toml::node& node, std::size_t paddles) {
    constexpr std::string_view key = "log.excerpt.rows";
    const toml::array& cells = reader.list(node, key);
    if (const std::size_t count = numbersBeforePaddles + 2 * paddles; cells.size() != count) {
        reader.fail(node, key, fmt::format("each row needs {} numbers", count));
    }
    const auto whole = [&](std::size_t at, int most) {
        return static_cast<int>(reader.whole(cells[at], key, 0, most));
    };
    const auto pair = [&](std::size_t at, double most) {
        return Vec2{reader.number(cells[at], key, {-most, most}),
                    reader.number(cells[at + 1], key, {-most, most})};
    };
    constexpr Tick mostTicks = 1'000'000'000'000'000;
    LogRow row{.tick = reader.whole(cells[0], key, -mostTicks, mostTicks),
               .number = whole(1, 1'000'000'000),
               .line = whole(2, 1'000'000'000),
               .position = pair(5, 1e10),
               .velocity = pair(7, 1e16),
               .duration = reader.number(cells[4], key, {1e-6, 60}),
               .step = static_cast<LogStep>(whole(3, static_cast<int>(LogStep::Jump)))};
    for (std::size_t paddle = 0; paddle < paddles; ++paddle) {
        row.paddles[paddle] = pair(numbersBeforePaddles + 2 * paddle, 1e10);
    }
    return row;
}

std::string excerptRowLine(const LogRow& row, std::size_t paddles) {
    std::string line = fmt::format("[{}, {}, {}, {}, {}, {}, {}, {}, {}", row.tick, row.number,
                                   row.line, static_cast<int>(row.step), row.duration,
                                   row.position.x, row.position.y, row.velocity.x, row.velocity.y);
    for (const Vec2 paddle : std::span(row.paddles).first(paddles)) {
        line += fmt::format(", {}, {}", paddle.x, paddle.y);
    }
    return line + "],\n";
}

std::vector<Side> readExcerptSides(const TomlReader& reader, const toml::node& list) {
    constexpr std::string_view key = "log.excerpt.paddles";
    std::vector<Side> sides;
    for (const toml::node& node : reader.list(list, key)) {
        const std::string name = reader.text(node, key);
        const auto* const side =
            std::ranges::find_if(allSides, [&](Side each) { return nameOf(each) == name; });
        if (side == allSides.end() || std::ranges::count(sides, *side) > 0) {
            reader.fail(node, key, "it may name left, right, top and bottom, each once");
        }
        sides.push_back(*side);
    }
    return sides;
}

} // namespace

Scene readExcerptScene(const TomlReader& reader, const toml::node& node, const std::string& name,
                       const LogReading& reading) {
    if (!node.is_table()) {
        reader.fail(node, excerptKey, "it must be one table, headed [log.excerpt]");
    }
    const toml::table& table = *node.as_table();
    std::vector<std::string> keys = rulingKeys();
    keys.insert(keys.end(), {"paddles", "has_velocity", "slack", "rows"});
    keys.insert(keys.end(), excerptThingKeys.begin(), excerptThingKeys.end());
    keys.insert(keys.end(), carriedKeys.begin(), carriedKeys.end());
    reader.allowOnly(table, excerptKey, keys);
    const auto field = [&](std::string_view key) -> const toml::node& {
        return reader.required(table, excerptKey, key);
    };
    const auto log = std::make_shared<GameLog>(
        GameLog{.name = name,
                .reading = reading,
                .conventions =
                    reader.at(node, "log.set", [&] { return conventionsFrom(reading.statement); }),
                .isExcerpt = true,
                .sides = readExcerptSides(reader, field("paddles")),
                .hasVelocity = std::get<bool>(reader.value(field("has_velocity"), "has_velocity",
                                                           {.access = {.kind = Kind::Switch}})),
                .slack = reader.number(field("slack"), "slack", {0, 1e6})});
    for (const toml::node& row : reader.list(field("rows"), "rows")) {
        log->rows.push_back(readExcerptRow(reader, row, log->sides.size()));
    }
    if (log->rows.size() < 2) {
        reader.fail(field("rows"), "rows", "a log needs at least two");
    }
    log->rows.back().step = LogStep::Unknown; // nothing follows it
    readExcerptThings(reader, table, *log);
    readRuling(reader, table, *log);
    Scene scene = sceneOf(log);
    reader.at(node, "log.set", [&] { checkRoom(scene, 0); });
    for (const char* key : carriedKeys) {
        const Setting setting = findSetting(scene, key);
        const Value value = reader.value(field(key), key, *setting.parameter);
        reader.at(field(key), key, [&] { store(scene, setting, value); });
    }
    return scene;
}

std::string excerptLines(const Scene& start) {
    const GameLog& log = *logOf(start);
    std::vector<std::string> sides;
    std::ranges::transform(log.sides, std::back_inserter(sides),
                           [](Side side) { return quoted(std::string(nameOf(side))); });
    std::string lines =
        fmt::format("\n[log.excerpt]\npaddles = [{}]\nhas_velocity = {}\nslack = {}\n{}",
                    fmt::join(sides, ", "), log.hasVelocity, log.slack, rulingLines(log));
    for (const char* key : carriedKeys) {
        lines +=
            fmt::format("\"{}\" = {}\n", key, formatValue(findSetting(start, key).valueIn(start)));
    }
    lines += "rows = [\n";
    for (const LogRow& row : log.rows) {
        lines += excerptRowLine(row, log.sides.size());
    }
    return lines + "]\n" + excerptThingLines(log);
}

} // namespace ponglab
