#include "app/commands/commands.h"

#include "app/commands/console.h"
#include "app/commands/trust.h"
#include "core/parameters/input_error.h"
#include "widgets/desktop/python_process.h"
#include "widgets/program/child_process.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr const char* usage =
    R"(Pong Lab: a playable Pong that shows how its collisions and its AI work.

Usage:
  ponglab [SOURCE] [--mode play|lab|lessons|experiments] [--lesson ID|DIR]
  ponglab --playlist lecture|ai-lecture|physics-lecture|FILE
  ponglab --open [FILE]
  ponglab watch GAME [--python PATH]
  ponglab test GAME [--format text|json|junit] [--save FILE] [--patch FILE] [--seed N]
               [--python PATH]
  ponglab run SOURCE --ticks N [--format json|csv] [--no-events] [--save FILE]
  ponglab render SOURCE --tick N [--to M] [--overlays a,b|all|none] [--close-up] [--math]
                 [--step N] [--playback RATE] -o FILE
  ponglab map SOURCE [--x AXIS[=FROM:TO]] [--y AXIS[=FROM:TO]] [--shot AXIS=VALUE]...
              [--target THING] [-o FILE]
  ponglab arena SOURCE [--against KEY[=FROM:TO]] [--points N] [--rallies N]
                [--tune PERCENT [--save FILE]] [-o FILE]
  ponglab arena SOURCE --round-robin [--entrants DIR] [--matches N] [-o FILE]
  ponglab check [SOURCE] [--families a,b] [--max-speed N] [--exact] [--seed N]
                [--format text|json|junit] [--save FILE]
  ponglab judge LOG|- [--format text|json] [--language python|javascript|lua]
  ponglab new python|javascript|java|cpp|lua DIR
  ponglab list presets|methods|responses|controllers|overlays|parameters|lessons|assignments
  ponglab lesson check ID|DIR
  ponglab lesson new DIR
  ponglab assign LESSON... [--language python|lua] -o FILE
  ponglab grade LESSON...|--run-games --hand-ins ZIP|DIR|FILE [--roster FILE] [--marks FILE]
                [--format csv|json|gradescope|canvas|moodle] [--column NAME] [--feedback DIR|ZIP]
                [--provisional] [--seed N] [-o FILE]
  ponglab autograder LESSON... [--seed N] [--grader ZIP] -o FILE

SOURCE is a preset's id, a scenario file, or a script in Python or Lua. For the window, run and
render it may also be a LOG: a game's own CSV. For the window it may be an assignment. LESSON is a
lesson's id or folder, or a ready assignment: week-1 to week-5. Only the first four forms need a
display.
GAME is your own Pong, as it is: a .py file (pygame, turtle or tkinter), an .html file, or a LÖVE
game's folder. "test" plays it, names the line at fault and proves a patch. "watch" lets you play it
while the Lab judges. Both run it with your rights, in a copy of its folder.
The window, run, map and check may end in -- COMMAND..., a program of your own that then moves the
ball: ponglab check -- python3 pong.py. It runs with your rights. "new" writes one to start from.

Options:
  --set KEY=VALUE    Change SOURCE: seed=3, paddle.1.speed=250, ball.0.position=400,300.
                     For a LOG, a convention or a column: ball_size=10, ball_x=bx.
                     For a GAME, what cannot be found: ball=20x20, ball_x=NAME, start=n,return.
  --python PATH      The Python that runs GAME. The default is the first that has its library.
  --patch FILE       Write the proven patch, as a diff. The game itself is never changed.
  --mode MODE        Where the window opens. The default is the last used.
  --lesson ID|DIR    Open one lesson.
  --playlist FILE    Present a playlist, or a lecture that comes with the program.
  --open             Open FILE as File > Open does, with any mistake told in the window.
  --ticks N          How many ticks to run. A recording knows its own length.
  --format FORMAT    For run, json: the final state and the events; csv: a row for each tick.
  --no-events        Skip the trace and the referee, which is faster.
  --save FILE        Write the run as a recording, the tuned scenario, or the simplest failing shot.
  --tick N           Draw the state after N ticks, with the working of tick N.
  --to M             The last tick of a GIF or CSV. In a picture, each ball's path on to it.
  --overlays LIST    Which overlays to draw. "none" leaves out the referee's marks too.
  --close-up         Draw the contact up close.
  --math             Put the worked math beside the court.
  --step N           Draw the tick's Nth step alone, with its symbols labeled.
  --playback RATE    A GIF's speed, from 0.02 to 4.
  --x, --y AXIS      speed, aim, angle, phase, tick-rate, thickness, radius or substeps.
  --shot AXIS=VALUE  Fix one of the shot's other numbers.
  --language NAME    That of the cures' code. The default is python. For assign, the only one
                     that students may use.
  --trust            Run the Python in files and hand-ins even where it has no sandbox.
  --against KEY      The parameter to sweep. The default is ball_speed.
  --points N         How many values of it. The default is 13.
  --rallies N        How many rallies at each. The default is 1000.
  --tune PERCENT     Find the value that gives this return rate.
  --round-robin      Play every controller against every other.
  --entrants DIR     Play the AIs of a folder of students' scripts or hand-ins instead.
  --matches N        How many matches for each pair. The default is 100, or 2 with --entrants.
  --hand-ins ZIP     What to grade: a course site's download, a folder, or one hand-in.
  --roster FILE      Canvas's gradebook export, or Moodle's grading worksheet.
  --column NAME      The Canvas assignment that gets the marks. The default is the homework's title.
  --marks FILE       Your own marks and comments. The default is those that you gave in the window.
  --feedback DIR     Write a page for each student, into a folder or a .zip.
  --provisional      Write the marks for a site, though some answers still need your own.
  --run-games        The hand-ins are whole games: run "test" on each, with your rights.
  --grader ZIP       An earlier autograder, to take the grader from. It works on any system.
  --families LIST    Which shots to check: flight, walls, faces, near-misses, ends, corners,
                     two-at-once, moving, uneven-ticks, bricks, brick-sides, brick-corners, seams,
                     slanted, bumpers, two-balls, masses, gravity, fast. The default is all that
                     the scene has a use for.
  --max-speed N      The fastest shot, in px/s. The default is 10000.
  --exact            Also want the position and velocity that swept gives, within 0.01.
  --seed N           Test, check or grade with other shots. The default is 0.
  --paddle N         The paddle that map or arena studies.
  --target THING     What map shoots at: brick, slanted, bumper, ball or paddle.
  --threads N        How many threads they, check and grade use. The default is one a core.
  --size WxH         A picture's size in px. The default is 1280x720.
  --theme THEME      Its colors: dark, light or high-contrast.
  -o, --output FILE  A .png, .svg, .pdf or .csv to write; for render, a .gif too.
  --markdown         List the parameters as the manual's reference page.
  -h, --help         Show this help.
  --version          Show the version.

Exit status: 0 done, 1 a check failed or a game has faults, 2 bad input or an unsure verdict.
)";

// Neither Qt nor any option of ours is to see the user's command.
void splitOffCommand(Invocation& invocation) {
    const qsizetype dashes = invocation.arguments.indexOf("--");
    if (dashes < 1) {
        return;
    }
    invocation.command = invocation.arguments.mid(dashes + 1);
    invocation.arguments.resize(dashes);
    invocation.argc = static_cast<int>(dashes);
    if (invocation.command.isEmpty()) {
        throw InputError(
            withLocalPython("a command must follow --, as in: ponglab check -- python3 pong.py")
                .toStdString());
    }
}

// They stay in argv, where QApplication finds them.
QStringList withoutQtOptions(const QStringList& arguments) {
    static const QStringList withValue{"platform",      "platformpluginpath",
                                       "platformtheme", "plugin",
                                       "qmljsdebugger", "qwindowgeometry",
                                       "qwindowicon",   "qwindowtitle",
                                       "session",       "style",
                                       "stylesheet",    "display",
                                       "geometry",      "icon",
                                       "name",          "title",
                                       "visual"};
    static const QStringList flags{"reverse", "widgetcount", "nograb", "dograb"};
    QStringList rest = arguments.first(1);
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        const QString& word = arguments[index];
        const QString name = word.section('=', 0, 0).mid(word.startsWith("--") ? 2 : 1);
        if (!word.startsWith('-') || !(withValue + flags).contains(name)) {
            rest << word;
        } else if (withValue.contains(name) && !word.contains('=')) {
            ++index;
        }
    }
    return rest;
}

int dispatch(Invocation invocation) {
    splitOffCommand(invocation);
    runPythonAsTrusted(invocation.arguments.removeAll("--trust") > 0);
    const auto endPythons = qScopeGuard(endPythonsOfThisThread);
    const QStringList& arguments = invocation.arguments;
    if (arguments.contains("--help") || arguments.contains("-h")) {
        fmt::print("{}", withLocalPython(usage).toStdString());
        return exitDone;
    }
    if (arguments.contains("--version")) {
        fmt::print("ponglab {}\n", PONGLAB_VERSION);
        return exitDone;
    }
    const std::array<std::pair<const char*, int (*)(const Invocation&)>, 14> commands{
        {{"run", runScenario},
         {"render", renderScenario},
         {"map", drawFailureMap},
         {"arena", runArena},
         {"check", checkMethod},
         {"judge", judgeGameLog},
         {"test", testOwnGame},
         {"watch", watchOwnGame},
         {"new", writeStarter},
         {"list", listCatalog},
         {"lesson", manageLesson},
         {"assign", assignLessons},
         {"autograder", writeAutograder},
         {"grade", gradeHomework}}};
    for (const auto& [name, command] : commands) {
        if (arguments.value(1) == name) {
            if (!invocation.command.isEmpty() &&
                !QStringList{"run", "map", "check"}.contains(name)) {
                throw InputError(
                    "a command after -- goes only with the window, run, map and check");
            }
            invocation.arguments.removeAt(1);
            return command(invocation);
        }
    }
    invocation.arguments = withoutQtOptions(arguments);
    // The window takes one word at most, so two bare words are a mistyped command.
    if (arguments.size() > 2 && !arguments[1].startsWith('-') && !arguments[2].startsWith('-')) {
        std::vector<std::string> names;
        std::ranges::transform(commands, std::back_inserter(names),
                               [](const auto& each) { return each.first; });
        throw unknownName("command", arguments[1].toStdString(), names);
    }
    return openWindow(invocation);
}

} // namespace

void tell(const std::string& line) {
    std::fputs((line + "\n").c_str(), stderr);
}

int runCommandLine(int& argc, char** argv) {
    QCoreApplication::setOrganizationName("PongLab");
    QCoreApplication::setApplicationName("ponglab");
    QCoreApplication::setApplicationVersion(PONGLAB_VERSION);
    const QStringList arguments = joinConsole(argc, argv);
    try {
        const int status = dispatch({argc, argv, arguments});
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        return status;
    } catch (const InputError& error) {
        tellLastWords(fmt::format("ponglab: {}{}{}", error.what(), error.option.empty() ? "" : ": ",
                                  error.option));
        return exitBadInput;
    } catch (const std::runtime_error& error) { // an output that cannot be written
        tellLastWords(fmt::format("ponglab: {}", error.what()));
        return exitBadInput;
    }
}

} // namespace ponglab
