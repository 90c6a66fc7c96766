#include "core/files/csv.h"

#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "core/script/script.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// Edits can add balls and paddles, and the header needs columns for the most there ever are.
std::pair<int, int> mostItems(const Scenario& scenario) {
    std::array count{scenario.start.parameters.ballCount(),
                     scenario.start.parameters.paddleCount()};
    std::array most = count;
    for (const Edit& edit : scenario.edits) {
        const int which = edit.key.starts_with("ball") ? 0 : 1;
        count[which] += edit.kind == EditKind::Add ? 1 : edit.kind == EditKind::Remove ? -1 : 0;
        most[which] = std::max(most[which], count[which]);
    }
    return {most[0], most[1]};
}

std::string rowOf(const State& state, int balls, int paddles, int spins) {
    const Checkpoint seen = checkpointOf(state);
    std::string row =
        fmt::format("{},{},{},{}", seen.tick, state.time, seen.score[0], seen.score[1]);
    for (const auto& [numbers, columns] :
         {std::pair{&seen.balls, 4 * balls}, {&seen.paddles, 2 * paddles}}) {
        for (int column = 0; column < columns; ++column) {
            row += column < std::ssize(*numbers) ? "," + formatValue((*numbers)[column]) : ",";
        }
    }
    for (int ball = 0; ball < spins; ++ball) {
        row += ball < std::ssize(state.balls) ? "," + formatValue(state.balls[ball].spin) : ",";
    }
    return row + "\n";
}

bool everHasSpin(const Scenario& scenario) {
    return hasSpin(scenario.start.parameters) ||
           std::ranges::any_of(scenario.edits, [](const Edit& edit) {
               return edit.key == "collision.grip" || edit.key == "collision.curve";
           });
}

std::string quotedCell(std::string_view text, bool isMarkedAsText) {
    std::string cell = isMarkedAsText ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

// `at` moves from the opening quote to just after the closing one.
std::string readQuotedCell(std::string_view text, std::size_t& at) {
    const std::size_t start = at;
    std::string cell;
    while (true) {
        const std::size_t end = text.find('"', at + 1);
        if (end == std::string_view::npos) {
            throw InputError(fmt::format("line {}: a quote is never closed",
                                         std::ranges::count(text.substr(0, start), '\n') + 1));
        }
        cell += text.substr(at + 1, end - at - 1);
        at = end + 1;
        if (!text.substr(at).starts_with('"')) {
            return cell;
        }
        cell += '"';
    }
}

} // namespace

bool isFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

std::string csvText(std::string_view text) {
    const bool isNumberOrDate =
        text.find_first_not_of(' ') != std::string_view::npos &&
        text.find_first_not_of("0123456789 .,/:-+%eE") == std::string_view::npos;
    return quotedCell(text, isFormula(text) || isNumberOrDate);
}

std::string csvId(std::string_view id) {
    return quotedCell(id, isFormula(id));
}

std::string csvCell(std::string_view text) {
    return text.find_first_of("\",;\t\r\n") == std::string_view::npos ? std::string(text)
                                                                      : quotedCell(text, false);
}

std::vector<CsvRow> readCsv(std::string_view text, char separator) {
    const std::string ends{separator, '\r', '\n'};
    std::vector<CsvRow> rows;
    for (std::size_t at = 0; at < text.size();) {
        CsvRow& row = rows.emplace_back();
        for (bool goesOn = true; goesOn;) {
            std::string& cell =
                row.emplace_back(text.substr(at).starts_with('"') ? readQuotedCell(text, at) : "");
            const std::size_t end = std::min(text.find_first_of(ends, at), text.size());
            cell += text.substr(at, end - at);
            goesOn = text.substr(end).starts_with(separator);
            at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
    }
    return rows;
}

std::string csvName(std::string_view id) {
    return isScriptName(id) ? csvText(id) : std::string(id);
}

void writeRunCsv(const Scenario& scenario, Tick first, Tick last,
                 const std::function<void(const std::string&)>& write) {
    const auto [balls, paddles] = mostItems(scenario);
    std::string header = "tick,time,score0,score1";
    for (int ball = 0; ball < balls; ++ball) {
        header += fmt::format(",ball{0}_x,ball{0}_y,ball{0}_vx,ball{0}_vy", ball);
    }
    for (int paddle = 0; paddle < paddles; ++paddle) {
        header += fmt::format(",paddle{0}_x,paddle{0}_y", paddle);
    }
    const int spins = everHasSpin(scenario) ? balls : 0;
    for (int ball = 0; ball < spins; ++ball) {
        header += fmt::format(",ball{}_spin", ball);
    }
    write(header + "\n");
    for (Scene scene = openingScene(scenario); scene.state.tick <= last; advance(scenario, scene)) {
        if (scene.state.tick >= first) {
            write(rowOf(scene.state, balls, paddles, spins));
        }
    }
}

} // namespace ponglab
