// ponglab, with no command
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/display.h"
#include "app/commands/given_program.h"
#include "app/commands/trust.h"
#include "app/files/disk.h"
#include "app/files/log_file.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/presentation_menu.h"
#include "app/window/presenter.h"
#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "widgets/games/game_panel.h"
#include "widgets/lectern/playlist_dialog.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/icons.h"
#include "widgets/overlays/catalog.h"
#include "widgets/program/program_dialog.h"

#include <QApplication>

namespace ponglab {
namespace {

Mode modeFrom(const Arguments& arguments, bool hasSource) {
    if (!arguments.has("mode")) {
        return arguments.has("lesson") ? Mode::Lessons : hasSource ? Mode::Lab : Modes::lastUsed();
    }
    const auto mode = static_cast<Mode>(arguments.choice("mode", {modeIds.begin(), modeIds.end()}));
    if (arguments.has("lesson") && mode != Mode::Lessons) {
        throw InputError("--lesson: it needs --mode lessons, or no --mode");
    }
    return mode;
}

QString sourceFrom(const Arguments& arguments, Mode mode) {
    if (!arguments.word().isEmpty()) {
        return arguments.word();
    }
    return mode == Mode::Play ? "classic" : "lab";
}

std::unique_ptr<QApplication> startApplication(const Invocation& invocation) {
    std::unique_ptr<QApplication> application = connectToDisplay(invocation);
    keepLocaleFromScripts();
    nameCommandKey();
    useLanguageOfLocale();
    PresentationMenu::applySavedTheme();
    QApplication::setDesktopFileName("org.ponglab.PongLab");
    QApplication::setWindowIcon(programIcon());
    return application;
}

int presentPlaylist(const Invocation& invocation, const Arguments& arguments) {
    if (arguments.has("mode") || arguments.has("lesson") || arguments.has("set") ||
        !invocation.command.isEmpty() ||
        (arguments.has("playlist") && !arguments.word().isEmpty())) {
        throw InputError("a playlist goes with no SOURCE, command or other option");
    }
    const QString path = arguments.has("playlist") ? arguments.text("playlist") : arguments.word();
    loadPlaylist(path, overlayIds()); // so that a mistake in it is told here
    const auto application = startApplication(invocation);
    MainWindow window;
    window.show();
    window.presenter().dialog().load(path);
    window.presenter().start();
    return QApplication::exec();
}

int openAssignment(const Invocation& invocation, const Arguments& arguments) {
    if (arguments.has("mode") || arguments.has("lesson") || arguments.has("set") ||
        !invocation.command.isEmpty()) {
        throw InputError("an assignment goes with no command or option");
    }
    const Assignment assignment = loadAssignment(arguments.word(), overlayIds());

    const auto application = startApplication(invocation);
    MainWindow window;
    window.documents().open("lab");
    window.modes().setMode(Mode::Lessons);
    window.show();
    window.lessons().askWhoWorksOn(assignment);
    return QApplication::exec();
}

bool opensAsFromMenu(const Arguments& arguments) {
    return (arguments.has("open") && !arguments.word().isEmpty()) ||
           isHandInFile(arguments.word()) || isGame(arguments.word());
}

// For a file manager, which shows nobody what goes to standard error.
int openAsFromMenu(const Invocation& invocation, const Arguments& arguments) {
    if (arguments.has("mode") || arguments.has("lesson") || arguments.has("set") ||
        arguments.has("playlist") || !invocation.command.isEmpty()) {
        throw InputError(std::string(arguments.has("open") ? "--open" : "a hand-in or a game") +
                         " goes with no command or other option");
    }
    const auto application = startApplication(invocation);
    MainWindow window;
    window.documents().open("lab");
    window.modes().setMode(Mode::Lab);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.documents().open(arguments.word()); });
    return QApplication::exec();
}

// Nothing, if the window should first ask whether the file's scripts are trusted.
std::optional<Scenario> loadUnlessInDoubt(const Invocation& invocation, const Arguments& arguments,
                                          const QString& source) {
    const bool mayAsk = invocation.arguments.size() == 2 && invocation.command.isEmpty();
    try {
        Scenario scenario = arguments.scenarioOrLog(source);
        return mayAsk && hasQuestionOfTrust() ? std::nullopt : std::optional{std::move(scenario)};
    } catch (const InputError&) {
        if (mayAsk && hasQuestionOfTrust()) {
            return std::nullopt;
        }
        throw;
    }
}

} // namespace

int watchOwnGame(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"python", "set"});
    const GameOptions options = arguments.gameOptions();
    arguments.game(); // so that a mistake is told here
    const auto application = startApplication(invocation);
    MainWindow window;
    window.documents().open("lab");
    window.modes().setMode(Mode::Lab);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (GamePanel* panel = window.openGame(arguments.word(), options)) {
            panel->watch();
        }
    });
    return QApplication::exec();
}

int openWindow(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"mode", "lesson", "set", "playlist"},
                              {"open"});
    if (opensAsFromMenu(arguments)) {
        return openAsFromMenu(invocation, arguments);
    }
    if (arguments.has("playlist") || isPlaylistFile(arguments.word())) {
        return presentPlaylist(invocation, arguments);
    }
    if (isAssignmentFile(arguments.word())) {
        return openAssignment(invocation, arguments);
    }
    const bool hasSource =
        !arguments.word().isEmpty() || arguments.has("set") || !invocation.command.isEmpty();
    const Mode mode = modeFrom(arguments, hasSource);
    if (!invocation.command.isEmpty() && (mode == Mode::Play || mode == Mode::Lessons)) {
        throw InputError("a command after -- needs --mode lab or experiments, or no --mode");
    }
    std::optional<Lesson> lesson;
    if (arguments.has("lesson")) {
        lesson = loadLesson(lessonFolder(arguments.text("lesson")), overlayIds());
    }
    const QString source = sourceFrom(arguments, mode);
    // A log opens once the window is up, since it may have questions to ask.
    const bool isLog = isLogFile(source) && !namesPreset(source);
    const StatedConventions conventions =
        isLog ? statementOf(loadLogTable(source), arguments.texts("set")) : StatedConventions{};
    std::optional<Scenario> loaded =
        isLog ? loadSource("lab") : loadUnlessInDoubt(invocation, arguments, source);
    if (!loaded) {
        return openAsFromMenu(invocation, arguments);
    }
    Scenario& scenario = *loaded;
    if ((mode == Mode::Play || !invocation.command.isEmpty()) &&
        (isLog || sourceOf(scenario.start).isRecorded())) {
        throw InputError(
            "a log can be watched in the Lab, but not played by a person or a program");
    }
    requireDisplay(invocation); // before the user's program is started
    GivenProgram program(invocation, scenario);

    const auto application = startApplication(invocation);
    MainWindow window;
    window.modes().setMode(mode);
    window.show(); // first, since a long recording takes a while to replay
    if (mode == Mode::Play || isLog) {
        window.documents().open("lab");
    } else {
        window.documents().adopt(scenario, source);
    }
    if (program) {
        window.programDialog().adopt(program.release());
    }
    window.modes().setMode(mode); // once more, so that the Lab plays only while it is on show
    if (lesson) {
        window.lessons().open(*lesson);
    }
    if (isLog) {
        QTimer::singleShot(0, &window, [&] { window.documents().openLog(source, conventions); });
    }
    if (mode == Mode::Play && hasSource) {
        const bool ranked = namesPreset(source) && !arguments.has("set");
        window.arcade().start({ranked ? source.toLower().toStdString() : "", scenario});
    }
    return QApplication::exec();
}

} // namespace ponglab
