#include "core/log/table.h"

#include "core/log/conventions.h"
#include "core/log/obstacle_lines.h"
#include "core/model/spelling.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <fmt/format.h>

#include <limits>
#include <utility>

namespace ponglab {
namespace {

// The place of the first of these characters, or else the text's size. The string's own
// find_first_of calls memchr for each character, which is a sixth of the time to open a log.
std::size_t findAny(std::string_view text, std::string_view characters) {
    return std::ranges::find_first_of(text, characters) - text.begin();
}

using Cells = std::vector<std::string_view>;

constexpr std::string_view padding = " \t\r\"'()[],";
constexpr std::string_view separators = ";\t, "; // the likelier first, where a line has several
constexpr int longestPreamble = 10'000;          // lines

struct Lines {
    std::string_view rest;
    std::string_view line;
    int number = 0;
    bool unfinished = false; // no line break follows it

    bool next() {
        if (rest.empty()) {
            return false;
        }
        const std::size_t end = findAny(rest, "\r\n");
        line = rest.substr(0, end);
        unfinished = end == rest.size();
        rest.remove_prefix(std::min(end + (rest.substr(end, 2) == "\r\n" ? 2 : 1), rest.size()));
        ++number;
        return true;
    }
};

std::string_view unpadded(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

void split(std::string_view line, char separator, Cells& cells) {
    cells.clear();
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        quoted = quoted != (at < line.size() && line[at] == '"');
        if (at == line.size() || (line[at] == separator && !quoted)) {
            const std::string_view cell = unpadded(line.substr(start, at - start));
            if (separator != ' ' || !cell.empty()) {
                cells.push_back(cell);
            }
            start = at + 1;
        }
    }
}

// Spreadsheets pad a short line with empty cells.
void dropPadding(Cells& cells, std::size_t least) {
    while (cells.size() > least && cells.back().empty()) {
        cells.pop_back();
    }
}

// A comma that is left within a cell is a decimal comma.
std::optional<double> numberIn(std::string_view cell) {
    const std::size_t comma = cell.find(',');
    const std::optional<double> number =
        comma == std::string_view::npos ? parseNumber(cell)
                                        : parseNumber(std::string(cell).replace(comma, 1, "."));
    // Windows prints -nan(ind).
    return (number ? std::isnan(*number) : cell.ends_with("nan(ind"))
               ? std::numeric_limits<double>::infinity()
               : number;
}

std::size_t numbersIn(const Cells& cells) {
    return std::ranges::count_if(cells,
                                 [](std::string_view cell) { return numberIn(cell).has_value(); });
}

Cells cellsOf(std::string_view line) {
    Cells cells;
    for (const char separator : separators) {
        split(line, separator, cells);
        dropPadding(cells, 0);
        if (cells.size() > 1) {
            break;
        }
    }
    return cells;
}

Cells namesIn(std::string_view line) {
    return cellsOf(line.substr(line.starts_with('#') ? 1 : 0));
}

bool namesTheBall(const Cells& names) {
    return names.size() > 1 && std::ranges::any_of(names, [](std::string_view name) {
               return listsKey("ballx ball0x ball1x", plainName(name));
           });
}

// False if the line is no row of so many columns.
bool splitRow(std::string_view line, std::size_t columns, Cells& cells) {
    return std::ranges::any_of(separators, [&](char separator) {
        if (line.find(separator) == std::string_view::npos) {
            return false;
        }
        split(line, separator, cells);
        dropPadding(cells, columns);
        std::size_t numbers = 0;
        return cells.size() == columns && std::ranges::any_of(cells, [&](std::string_view cell) {
                   return numberIn(cell) && ++numbers == 2;
               });
    });
}

struct Header {
    Cells names;   // empty ones, if the rows have no header
    Lines reached; // the rows come next
};

// The line that names the ball or, failing that, the last line of names before the first row.
std::optional<Header> findHeader(std::string_view text) {
    std::optional<Header> guess;
    std::map<std::size_t, Header> byWidth;
    Lines lines{text};
    for (Lines before = lines; lines.number < longestPreamble && lines.next(); before = lines) {
        if (statedIn(lines.line)) {
            continue;
        }
        const Cells cells = namesIn(lines.line);
        const std::size_t numbers = numbersIn(cells);
        if (numbers == 0 && namesTheBall(cells)) {
            return Header{cells, lines};
        }
        if (numbers == 0) {
            byWidth[cells.size()] = {cells, lines};
        } else if (!guess && numbers >= 2 && 2 * numbers > cells.size()) {
            const auto named = byWidth.find(cells.size());
            guess = named != byWidth.end() ? named->second : Header{Cells(cells.size()), before};
        }
    }
    return guess;
}

int decimalsOf(std::string_view cell) {
    constexpr int allOfThem = 15;
    const std::size_t point = findAny(cell, ".,eE");
    return point == cell.size() ? 0
           : findAny(cell, "eE") < cell.size()
               ? allOfThem
               // Python prints 300.0 for a number that it has rounded to a whole one.
               : static_cast<int>(cell.find_last_not_of('0') - point);
}

bool isAloneInBrackets(std::string_view cell, std::string_view line) {
    const std::size_t start = cell.data() - line.data();
    return start > 0 && line[start - 1] == '(' && line.substr(start + cell.size()).starts_with(')');
}

void addRow(LogTable& table, const Cells& cells, std::string_view line, TableRow row) {
    if (table.rows.size() == maxLogRows) {
        throw InputError(fmt::format("a log has at most {} rows", maxLogRows));
    }
    table.rows.push_back(row);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        TableColumn& column = table.columns[index];
        const std::optional<double> number = numberIn(cells[index]);
        column.values.push_back(number.value_or(std::numeric_limits<double>::quiet_NaN()));
        if (!number || !std::isfinite(*number)) {
            continue;
        }
        column.decimals = std::max(column.decimals, decimalsOf(cells[index]));
        LoneBrackets& brackets = table.brackets;
        brackets.hasMinusSigns = brackets.hasMinusSigns || *number < 0;
        if (!isAloneInBrackets(cells[index], line)) {
            brackets.hasBareNumbers = true;
        } else if (*number > 0) {
            brackets.cells.emplace_back(index, table.rows.size() - 1);
        }
    }
}

void signLoneBrackets(LogTable& table) {
    for (const auto& [column, row] : table.brackets.cells) {
        double& value = table.columns[column].values[row];
        value = table.brackets.areNegative() ? -std::abs(value) : std::abs(value);
    }
}

// A row that has lost or gained cells, as when a stray print lands in the middle of it.
bool isDamagedRow(std::string_view line, std::size_t columns) {
    return numbersIn(cellsOf(line)) >= std::max<std::size_t>(3, (columns + 1) / 2);
}

// The last number of an unfinished line may have lost digits.
bool mayBeCutOff(std::string_view last, std::string_view above) {
    const auto wholePart = [](std::string_view cell) { return findAny(cell, ".,"); };
    return wholePart(last) == last.size() && last.size() < wholePart(above);
}

std::string firstDamage(const LogTable& table) {
    return fmt::format("line {} does not have the header's {} columns",
                       table.progress.damagedLines.front(), table.columns.size());
}

// A row that no line break follows may yet get longer, so it is read again with what comes next.
void forgetUnfinishedRow(LogTable& table) {
    const std::size_t rows = table.progress.rows;
    table.rows.resize(rows);
    for (TableColumn& column : table.columns) {
        column.values.resize(rows);
    }
    std::erase_if(table.brackets.cells, [&](const auto& cell) { return cell.second >= rows; });
}

// Returns whether the line is about an obstacle.
bool readObstacle(LogTable& table, const Lines& lines) {
    std::optional<PrintedObstacle> printed =
        blaming(fmt::format("line {}", lines.number), [&] { return obstacleIn(lines.line); });
    if (printed) {
        printed->line = lines.number;
        table.obstacles.push_back(*printed);
    }
    return printed.has_value();
}

void readRows(LogTable& table) {
    forgetUnfinishedRow(table);
    TableProgress& progress = table.progress;
    const std::size_t columns = table.columns.size();
    Lines lines{std::string_view(*table.text).substr(progress.bytes), {}, progress.lines};
    Cells cells;
    while (lines.next()) {
        const bool isRow = !lines.line.starts_with('#') && !statedIn(lines.line) &&
                           splitRow(lines.line, columns, cells);
        if (isRow && !(lines.unfinished && mayBeCutOff(cells.back(), progress.lastCell))) {
            addRow(table, cells, lines.line, {lines.number, progress.followsOn});
        }
        if (lines.unfinished) {
            break;
        }
        if (isRow) {
            progress.followsOn = true;
            progress.lastCell = cells.back();
        } else if (statedIn(lines.line)) {
            readObstacle(table, lines);
        } else if (isDamagedRow(lines.line, columns)) {
            progress.damagedLines.push_back(lines.number);
            progress.followsOn = false;
        } else if (namesTheBall(namesIn(lines.line))) {
            progress.followsOn = false;
        }
        progress.bytes = table.text->size() - lines.rest.size();
        progress.lines = lines.number;
        progress.rows = table.rows.size();
    }
    signLoneBrackets(table);
    if (progress.damagedLines.size() > table.rows.size()) {
        throw InputError(firstDamage(table) + ", and nor do most others");
    }
}

void checkSize(std::size_t bytes) {
    if (bytes > maxLogBytes) {
        throw InputError(fmt::format("a log has at most {} MiB", maxLogBytes >> 20U));
    }
}

void fillTable(LogTable& table) {
    checkSize(table.text->size());
    const std::optional<Header> header = findHeader(*table.text);
    if (!header) {
        throw InputError("it has no header with ball_x and ball_y, and no rows of numbers. Put "
                         "commas, semicolons, tabs or spaces between them, and a row on each line");
    }
    if (header->names.size() > maxLogColumns) {
        throw InputError(fmt::format("a log has at most {} columns", maxLogColumns));
    }
    for (Lines lines{*table.text}; lines.number < header->reached.number && lines.next();) {
        if (const auto stated = statedIn(lines.line); stated && !readObstacle(table, lines)) {
            blaming(fmt::format("line {}", lines.number),
                    [&] { stateFromComment(table.statement, stated->first, stated->second); });
        }
    }
    for (const std::string_view name : header->names) {
        table.columns.push_back({name.empty() ? fmt::format("column_{}", table.columns.size() + 1)
                                              : std::string(name)});
    }
    table.progress = {table.text->size() - header->reached.rest.size(), header->reached.number};
    const std::size_t lines =
        std::min<std::size_t>(std::ranges::count(*table.text, '\n'), maxLogRows);
    for (TableColumn& column : table.columns) {
        column.values.reserve(std::min(lines, table.text->size() / table.columns.size()));
    }
    readRows(table);
    if (table.rows.size() < 2) {
        throw InputError(fmt::format("it needs at least two rows with the header's {} columns",
                                     table.columns.size()));
    }
}

} // namespace

LogTable readTable(std::string name, std::string text) {
    LogTable table{std::move(name), std::make_shared<std::string>(std::move(text))};
    blaming(table.name, [&] { fillTable(table); });
    return table;
}

void extendTable(LogTable& table, std::string_view more) {
    blaming(table.name, [&] {
        checkSize(table.text->size() + more.size());
        table.text = std::make_shared<std::string>(fmt::format("{}{}", *table.text, more));
        readRows(table);
    });
}

std::vector<std::string> notesOn(const LogTable& table) {
    const std::size_t damaged = table.progress.damagedLines.size();
    if (damaged == 0) {
        return {};
    }
    return {fmt::format("{}. Rows left out for that: {}.", firstDamage(table), damaged)};
}

std::vector<std::string> warningsOn(const LogTable& table) {
    if (!table.brackets.areAmbiguous()) {
        return {};
    }
    const auto [column, row] = table.brackets.cells.front();
    const double value = table.columns[column].values[row];
    return {fmt::format("Line {} has ({}) under {}, which is ambiguous: a spreadsheet writes a "
                        "negative number in brackets. All such cells are read as {}, since the "
                        "log has {}. If that is wrong, save it with no brackets.",
                        table.rows[row].line, std::abs(value), table.columns[column].name,
                        table.brackets.areNegative() ? "negative" : "positive",
                        table.brackets.hasMinusSigns ? "minus signs too" : "no minus sign")};
}

std::string plainName(std::string_view name) {
    std::string plain;
    for (const char each : name) {
        const char letter = lowered(each);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            plain += letter;
        }
    }
    return plain;
}

int findColumn(const LogTable& table, std::string_view name) {
    auto found = std::ranges::find(table.columns, name, &TableColumn::name);
    if (const std::string plain = plainName(name); found == table.columns.end() && !plain.empty()) {
        found = std::ranges::find(table.columns, plain,
                                  [](const TableColumn& column) { return plainName(column.name); });
    }
    return found == table.columns.end() ? nobody : static_cast<int>(found - table.columns.begin());
}

} // namespace ponglab
