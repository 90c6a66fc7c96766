// ponglab test
#include "app/commands/arguments.h"
#include "app/commands/test_formats.h"
#include "app/files/disk.h"
#include "core/parameters/input_error.h"
#include "widgets/desktop/game_process.h"
#include "widgets/export/saving.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

void saveOutputs(const Arguments& arguments, const GameFolder& folder,
                 const probe::GameReport& report) {
    if (arguments.has("patch") && report.patch) {
        saveFile(arguments.text("patch"), QByteArray::fromStdString(report.patch->diff));
        tell("ponglab: " + howToApply(folder, arguments.text("patch")).toStdString());
    } else if (arguments.has("patch")) {
        tell("ponglab: there is no proven patch, so --patch writes nothing");
    }
    if (arguments.has("save") && !report.findings.empty()) {
        saveScenario(arguments.text("save"), report.findings.front().before);
        tell("ponglab: the shot is in " + arguments.text("save").toStdString());
    } else if (arguments.has("save")) {
        tell("ponglab: no shot failed, so --save writes nothing");
    }
}

} // namespace

int testOwnGame(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments,
                              {"format", "save", "patch", "seed", "python", "set"});
    const int format = arguments.choice("format", {"text", "json", "junit"});
    GameOptions options = arguments.gameOptions();
    options.seed =
        static_cast<std::uint32_t>(arguments.number("seed", {0, UINT32_MAX}, 0, Kind::Whole));
    const auto print = [&](const GameFolder& folder, const probe::GameReport& report) {
        fmt::print("{}", std::array{testAsText, testAsJson, testAsJUnit}[format](folder, report));
    };
    // A grader gets a verdict even for a game that is missing, or cannot be started.
    const GameFolder folder = [&] {
        try {
            return arguments.game();
        } catch (const InputError& error) {
            if (format != 0) {
                print({{.entry = arguments.word().toStdString()}}, reportOfFailure(error.what()));
            }
            throw;
        }
    }();
    const probe::GameReport report = [&] {
        try {
            const std::atomic<bool> never = false;
            GameProcess process(folder, options.python, never);
            return probe::testGame(process, folder.game, options.seed, options.hints);
        } catch (const InputError& error) {
            return reportOfFailure(error.what());
        }
    }();
    print(folder, report);
    saveOutputs(arguments, folder, report);
    return std::array{exitDone, exitCheckFailed, exitBadInput}[static_cast<int>(report.verdict)];
}

} // namespace ponglab
