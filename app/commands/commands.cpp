#include "app/commands/commands.h"

#include "core/parameters/input_error.h"

#include <QCoreApplication>

#include <fmt/format.h>

#include <span>

namespace ponglab {
namespace {

constexpr std::string_view usage =
    R"(Pong Lab: a playable Pong that shows how its collisions and its AI work.

Usage:
  ponglab [SOURCE] [--mode play|lab|lessons] [--lesson ID|DIR] [--set KEY=VALUE]...
  ponglab run SOURCE --ticks N [--set KEY=VALUE]... [--format json|csv] [--no-events]
                     [--save FILE]
  ponglab render SOURCE --tick N [--to M] [--overlays a,b|all|none] [--size WxH]
                     [--set KEY=VALUE]... -o FILE.png
  ponglab list presets|methods|responses|controllers|overlays|parameters|lessons
  ponglab lesson check ID|DIR
  ponglab lesson new DIR

SOURCE is a scenario file or a preset's id. Only the first form needs a display.

Options:
  --mode MODE        Open in Play, in the Lab or on the lessons. The default is the last used.
  --lesson ID|DIR    Open one lesson.
  --set KEY=VALUE    Change a parameter: seed=3, paddle.1.speed=250, ball.0.position=400,300.
  --ticks N          How many ticks to run. A recording knows its own length.
  --format FORMAT    json: the final state and the events. csv: a row for each tick.
  --no-events        Skip the trace and the referee, which is faster.
  --save FILE        Write the run as a recording.
  --tick N           Draw the state after N ticks, with the working of tick N.
  --to M             Also draw each ball's path on to tick M.
  --overlays LIST    Which overlays to draw.
  --size WxH         The picture's size in px. The default is 1280x720.
  -o, --output FILE  Where to write the picture.
  -h, --help         Show this help.
  --version          Show the version.

Exit status: 0 done, 1 a check failed, 2 bad input.
)";

int dispatch(Invocation invocation) {
    const QStringList& arguments = invocation.arguments;
    if (arguments.contains("--help") || arguments.contains("-h")) {
        fmt::print("{}", usage);
        return exitDone;
    }
    if (arguments.contains("--version")) {
        fmt::print("ponglab {}\n", PONGLAB_VERSION);
        return exitDone;
    }
    const std::array<std::pair<const char*, int (*)(const Invocation&)>, 4> commands{
        {{"run", runScenario},
         {"render", renderScenario},
         {"list", listCatalog},
         {"lesson", manageLesson}}};
    for (const auto& [name, command] : commands) {
        if (arguments.value(1) == name) {
            invocation.arguments.removeAt(1);
            return command(invocation);
        }
    }
    // The window takes one word at most, so two bare words are a mistyped command.
    if (arguments.size() > 2 && !arguments[1].startsWith('-') && !arguments[2].startsWith('-')) {
        throw unknownName("command", arguments[1].toStdString(),
                          {"run", "render", "list", "lesson"});
    }
    return openWindow(invocation);
}

} // namespace

int runCommandLine(int& argc, char** argv) {
    QCoreApplication::setOrganizationName("PongLab");
    QCoreApplication::setApplicationName("ponglab");
    QCoreApplication::setApplicationVersion(PONGLAB_VERSION);
    QStringList arguments;
    for (const char* argument : std::span(argv, argc)) {
        arguments << QString::fromLocal8Bit(argument);
    }
    try {
        const int status = dispatch({argc, argv, arguments});
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        return status;
    } catch (const std::runtime_error& error) { // InputError, or an output that cannot be written
        fmt::print(stderr, "ponglab: {}\n", error.what());
        return exitBadInput;
    }
}

} // namespace ponglab
