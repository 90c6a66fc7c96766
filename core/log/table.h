// A log's text as a table of numbers.
//
// No CSV library fits: the rows come among banners and stray prints, and a header that was typed
// with commas may head rows that were printed with spaces.
#pragma once

#include "core/log/game_log.h"

namespace ponglab {

inline constexpr std::size_t maxLogBytes = std::size_t{400} << 20U;
inline constexpr std::size_t maxLogRows = 3'000'000;
inline constexpr std::size_t maxLogColumns = 300;

struct TableColumn {
    std::string name;
    std::vector<double>
        values;       // NaN where a cell holds no number; infinite where it says NaN or inf
    int decimals = 0; // the most that any has
};

struct TableRow {
    int line = 0;
    bool followsOn = true; // false after a damaged row, or where the game was started again
};

// A spreadsheet may write −5 as (5), and a program may print 5 so.
struct LoneBrackets {
    std::vector<std::pair<std::size_t, std::size_t>> cells; // column and row
    bool hasBareNumbers = false;
    bool hasMinusSigns = false;

    bool areAmbiguous() const { return !cells.empty() && hasBareNumbers; }
    bool areNegative() const { return areAmbiguous() && !hasMinusSigns; }
};

// How far the text has been read, so that more can be added.
struct TableProgress {
    std::size_t bytes = 0; // of whole lines
    int lines = 0;
    std::size_t rows = 0;
    bool followsOn = true;
    std::string lastCell;
    std::vector<int> damagedLines;
};

struct LogTable {
    std::string name;
    Ref<std::string> text;
    StatedConventions statement; // from the lines above the header
    std::vector<PrintedObstacle> obstacles;
    std::vector<TableColumn> columns;
    std::vector<TableRow> rows;
    LoneBrackets brackets;
    TableProgress progress;
};

// The text is UTF-8. Throws InputError if it has no rows of numbers, or is past a limit.
LogTable readTable(std::string name, std::string text);

// For a file that has grown. It reads only the new text, and throws likewise.
void extendTable(LogTable& table, std::string_view more);

// About what was left out, and about cells that can be read in two ways.
std::vector<std::string> notesOn(const LogTable& table);
std::vector<std::string> warningsOn(const LogTable& table);

// Only its letters and digits, in lower case: "Ball X" and "ball_x" are one name.
std::string plainName(std::string_view name);

// Nobody if the table has no such column.
int findColumn(const LogTable& table, std::string_view name);

} // namespace ponglab
