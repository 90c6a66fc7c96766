#include "core/log/track.h"

#include "core/log/columns.h"
#include "core/log/statistics.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>
#include <utility>

namespace ponglab {
namespace {

constexpr double largestNumber = 1e9; // of a position or a velocity

// A column, or a number that holds for every row.
struct Source {
    const TableColumn* column = nullptr;
    double fixed = 0;

    double at(std::size_t row) const { return column != nullptr ? column->values[row] : fixed; }
    double unit() const { return std::pow(10.0, column != nullptr ? -column->decimals : -15); }
};

struct PairSource {
    Source x;
    Source y;

    Vec2 at(std::size_t row) const { return {x.at(row), y.at(row)}; }
    double unit() const { return std::min(x.unit(), y.unit()); }
};

struct Sources {
    PairSource position;
    std::optional<PairSource> velocity;
    std::vector<PairSource> paddles;
    std::optional<Source> tick;
    std::optional<Source> clock;
    std::vector<const TableColumn*> used;
};

std::vector<std::string> columnNames(const LogTable& table) {
    std::vector<std::string> names;
    std::ranges::transform(table.columns, std::back_inserter(names), &TableColumn::name);
    return names;
}

std::optional<Source> columnSource(const LogTable& table, const StatedConventions& statement,
                                   const std::string& key, Sources& sources) {
    const auto stated = statement.find(key);
    const std::string name = stated == statement.end() ? key : stated->second;
    if (const std::optional<double> fixed = parseNumber(name)) {
        return Source{nullptr, *fixed};
    }
    if (const int column = findColumn(table, name); column != nobody) {
        return Source{sources.used.emplace_back(&table.columns[column])};
    }
    if (name != key && name != "none" && !name.empty()) {
        throw InputError(key + ": " + unknownName("column", name, columnNames(table)).what());
    }
    return std::nullopt;
}

[[noreturn]] void refuseWithout(const LogTable& table, const std::string& key) {
    throw InputError(
        fmt::format("it has no column {}. Its columns are {:.300}. Name one, or a fixed number",
                    key, fmt::format("{}", fmt::join(columnNames(table), ", "))),
        fmt::format("--set {}=NAME", key));
}

std::optional<PairSource> pairOf(const LogTable& table, const StatedConventions& statement,
                                 const std::string& prefix, Sources& sources) {
    const std::optional<Source> x = columnSource(table, statement, prefix + "x", sources);
    const std::optional<Source> y = columnSource(table, statement, prefix + "y", sources);
    if (x.has_value() != y.has_value()) {
        refuseWithout(table, prefix + (x ? "y" : "x"));
    }
    return x ? std::optional{PairSource{*x, *y}} : std::nullopt;
}

Sources findSources(const LogTable& table, const StatedConventions& statement, Track& track) {
    Sources sources;
    const std::optional<PairSource> position = pairOf(table, statement, "ball_", sources);
    if (!position) {
        refuseWithout(table, "ball_x");
    }
    sources.position = *position;
    sources.velocity = pairOf(table, statement, "ball_v", sources);
    for (const Side side : allSides) {
        if (const auto paddle =
                pairOf(table, statement, fmt::format("{}_", nameOf(side)), sources)) {
            sources.paddles.push_back(*paddle);
            track.sides.push_back(side);
        }
    }
    sources.tick = columnSource(table, statement, "tick", sources);
    for (const auto& [key, clock] :
         {std::pair{"time", LogClock::TimeOfDay}, {"dt", LogClock::FrameTimes}}) {
        if (const std::optional<Source> source = columnSource(table, statement, key, sources)) {
            sources.clock = source;
            track.clock = clock;
        }
    }
    return sources;
}

bool isUsable(Vec2 pair) {
    return std::abs(pair.x) <= largestNumber && std::abs(pair.y) <= largestNumber;
}

std::optional<LogRow> rowOf(const LogTable& table, const Sources& sources, std::size_t index) {
    LogRow row{.tick = static_cast<Tick>(index),
               .number = static_cast<int>(index) + 1,
               .line = table.rows[index].line,
               .position = sources.position.at(index),
               .velocity = sources.velocity ? sources.velocity->at(index) : Vec2{},
               .duration = sources.clock ? sources.clock->at(index) : 0};
    for (std::size_t paddle = 0; paddle < sources.paddles.size(); ++paddle) {
        row.paddles[paddle] = sources.paddles[paddle].at(index);
    }
    const double tick = sources.tick ? sources.tick->at(index) : static_cast<double>(index);
    const bool ballIsBlank = std::isnan(row.position.x) || std::isnan(row.position.y) ||
                             std::isnan(row.velocity.x) || std::isnan(row.velocity.y);
    row.isLost = !isUsable(row.position) || !isUsable(row.velocity);
    // An AI that follows a lost ball is soon lost too.
    if (ballIsBlank || !std::isfinite(row.duration) || !(std::abs(tick) < 1e15) ||
        (!row.isLost && !std::ranges::all_of(row.paddles, isUsable))) {
        return std::nullopt;
    }
    row.tick = std::llround(tick);
    return row;
}

// NaN spreads, so a ball that flies on after one such row was only printed badly.
bool fliesOnAfter(const LogTable& table, const Sources& sources, std::size_t index,
                  const Track& track) {
    if (index + 1 == table.rows.size() || track.rows.size() < 2 || track.rows.back().isLost) {
        return false;
    }
    const Vec2 last = track.rows.back().position;
    const double step = length(last - track.rows[track.rows.size() - 2].position);
    return length(sources.position.at(index + 1) - last) <= 3 * step;
}

void keepLastGoodNumbers(LogRow& lost, LogRow& last) {
    lost.position = last.position;
    lost.velocity = last.velocity;
    lost.paddles = std::ranges::all_of(lost.paddles, isUsable) ? lost.paddles : last.paddles;
    lost.step = last.step = LogStep::Unknown;
}

void takeRows(const LogTable& table, const Sources& sources, std::size_t mostRows, Track& track) {
    std::vector<int> unusable;
    int skips = 0;
    track.rows.reserve(std::min(table.rows.size(), mostRows));
    for (std::size_t index = 0; index < std::min(table.rows.size(), mostRows); ++index) {
        std::optional<LogRow> row = rowOf(table, sources, index);
        if (!row ||
            (row->isLost && (track.rows.empty() || fliesOnAfter(table, sources, index, track)))) {
            unusable.push_back(table.rows[index].line);
            continue;
        }
        if (row->isLost) {
            keepLastGoodNumbers(*row, track.rows.back());
        }
        if (LogRow* last = track.rows.empty() ? nullptr : &track.rows.back();
            last != nullptr && (!table.rows[index].followsOn || row->tick != last->tick + 1)) {
            last->step = LogStep::Unknown;
            ++skips;
        }
        track.rows.push_back(*row);
    }
    if (!unusable.empty()) {
        track.notes.push_back(fmt::format("line {} has an empty cell, nan, a word or a huge value "
                                          "where a number should be. Rows left out for that: {}.",
                                          unusable.front(), unusable.size()));
    }
    if (track.rows.size() < 2) {
        throw InputError(track.notes.back());
    }
    // Before the first good row, a game may be on its title screen.
    const auto inGame = std::ranges::upper_bound(unusable, track.rows.front().line);
    if (const auto lost = unusable.end() - inGame; lost > 3 && 10 * lost > std::ssize(track.rows)) {
        track.doubt = fmt::format("Too many rows have no number where one should be: {}, from line "
                                  "{} on. Print plain numbers, such as -5 and 2.5.",
                                  lost, *inGame);
    }
    if (skips >= (std::ssize(track.rows) + 1) / 2) {
        throw InputError("most rows do not follow on from the one before. Print a row in every "
                         "frame, or leave the tick column out with --set tick=none");
    }
    if (skips > 0) {
        track.notes.push_back(fmt::format("gaps between rows, which are not judged: {}.", skips));
    }
    track.rows.back().step = LogStep::Unknown;
}

// Each row gets the time that led up to it. Games count in seconds, milliseconds or less.
void readClock(const Source& source, Track& track) {
    std::vector<LogRow>& rows = track.rows;
    if (track.clock == LogClock::TimeOfDay) {
        for (std::size_t index = rows.size() - 1; index > 0; --index) {
            rows[index].duration -= rows[index - 1].duration;
        }
        rows[0].duration = rows[1].duration;
    }
    std::vector<double> durations;
    for (std::size_t index = 0; index < rows.size(); index += strideThrough(rows.size())) {
        durations.push_back(rows[index].duration);
    }
    const double usual = median(std::move(durations));
    double second = 1;
    while (usual / second >= 0.9) {
        second *= 1000;
    }
    track.clock = usual > 0 ? track.clock : LogClock::None;
    track.clockUnit = source.unit() / second;
    for (LogRow& row : rows) {
        row.duration /= second;
    }
}

// A ball whose cells are empty is not in play. It keeps its last place, or has its first.
std::vector<LogRow> rowsOfOther(const LogTable& table, const BallColumns& ball,
                                const Track& track) {
    const auto pairAt = [&](std::array<int, 2> columns, const LogRow& row) {
        return columns[0] == nobody ? Vec2{}
                                    : Vec2{table.columns[columns[0]].values[row.number - 1],
                                           table.columns[columns[1]].values[row.number - 1]};
    };
    std::vector<LogRow> rows = track.rows;
    bool wasSeen = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        LogRow& row = rows[index];
        LogRow& last = rows[index == 0 ? 0 : index - 1];
        const Vec2 position = pairAt(ball.position, row);
        const Vec2 velocity = pairAt(ball.velocity, row);
        if (!isUsable(position) || !isUsable(velocity)) {
            keepLastGoodNumbers(row, last);
            row.isLost = wasSeen && !std::isnan(position.x) && !std::isnan(position.y);
            continue;
        }
        for (LogRow& unseen : std::span(rows).first(std::exchange(wasSeen, true) ? 0 : index)) {
            unseen.position = position;
        }
        row.position = position;
        row.velocity = velocity;
        row.isLost = false;
    }
    return rows;
}

void takeOtherBalls(const LogTable& table, Sources& sources, Track& track) {
    std::string name = "the first ball";
    for (const BallColumns& ball : numberedBalls(table)) {
        const TableColumn* x = &table.columns[ball.position[0]];
        name = x == sources.position.x.column ? ball.name : name;
        if (std::ranges::count(sources.used, x) > 0) {
            continue;
        }
        if (const std::size_t count = track.others.size() + 2;
            count > maxBalls || count * track.rows.size() > maxLogRows) {
            track.doubt = fmt::format("A log has room for {} balls, and {} rows of all its balls "
                                      "together. So {} and those after it are not judged.",
                                      maxBalls, maxLogRows, ball.name);
            break;
        }
        track.others.push_back({.name = ball.name, .rows = rowsOfOther(table, ball, track)});
        // The balls are judged alike.
        track.hasVelocity = track.hasVelocity && ball.velocity[0] != nobody;
        for (const int column :
             {ball.position[0], ball.position[1], ball.velocity[0], ball.velocity[1]}) {
            sources.used.push_back(column == nobody ? nullptr : &table.columns[column]);
        }
    }
    track.ballName = track.others.empty() ? "" : name;
}

void takeExtras(const LogTable& table, const Sources& sources, Track& track) {
    for (const TableColumn& column : table.columns) {
        if (std::ranges::count(sources.used, &column) > 0 ||
            std::ranges::none_of(column.values,
                                 [](double value) { return std::isfinite(value); })) {
            continue;
        }
        ExtraColumn& extra = track.extras.emplace_back(ExtraColumn{column.name});
        for (const LogRow& row : track.rows) {
            const double value = column.values[row.number - 1];
            extra.values.push_back(std::abs(value) < 1e30 ? static_cast<float>(value) : NAN);
        }
    }
}

} // namespace

Track trackOf(const LogTable& table, const StatedConventions& statement, std::size_t mostRows) {
    Track track{.hasObstacles = !table.obstacles.empty(), .fromPongLab = isFromPongLab(table)};
    StatedConventions named = guessColumns(table, statement);
    named.insert(statement.begin(), statement.end());
    Sources sources = findSources(table, named, track);
    takeRows(table, sources, mostRows, track);
    if (sources.clock) {
        readClock(*sources.clock, track);
    }
    track.hasVelocity = sources.velocity.has_value();
    takeOtherBalls(table, sources, track);
    takeExtras(table, sources, track);
    track.positionUnit = sources.position.unit();
    track.velocityUnit = sources.velocity ? sources.velocity->unit() : 0;
    return track;
}

} // namespace ponglab
