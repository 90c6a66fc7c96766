// ponglab, with no command
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/given_program.h"
#include "app/files/disk.h"
#include "app/files/log_file.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/presentation_menu.h"
#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/icons.h"
#include "widgets/overlays/catalog.h"
#include "widgets/program/program_dialog.h"

#include <QApplication>

namespace ponglab {
namespace {

// Qt aborts when it finds no display, with advice about plugins that does not help.
void requireDisplay() {
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw InputError("there is no display to open the window on; run, render and list need "
                         "none (see ponglab --help)");
    }
#endif
}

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

} // namespace

int openWindow(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"mode", "lesson", "set"});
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
    const QString source = !arguments.word().isEmpty() ? arguments.word()
                           : mode == Mode::Play        ? "classic"
                                                       : "lab";
    // A log opens once the window is up, since it may have questions to ask.
    const bool isLog = isLogFile(source) && !namesPreset(source);
    const Statement conventions =
        isLog ? statementOf(loadLogTable(source), arguments.texts("set")) : Statement{};
    Scenario scenario = isLog ? loadSource("lab") : arguments.scenarioOrLog(source);
    if ((mode == Mode::Play || !invocation.command.isEmpty()) &&
        (isLog || scenario.start.parameters.own.log)) {
        throw InputError(
            "a log can be watched in the Lab, but not played by a person or a program");
    }
    requireDisplay();
    GivenProgram program(invocation, scenario);

    const QApplication application(invocation.argc, invocation.argv);
    keepLocaleFromScripts();
    useLanguageOfLocale();
    PresentationMenu::applySavedTheme();
    QApplication::setDesktopFileName("org.ponglab.PongLab");
    QApplication::setWindowIcon(programIcon());
    MainWindow window;
    if (mode == Mode::Play || isLog) {
        window.documents().open("lab");
    } else {
        window.documents().adopt(scenario, source);
    }
    if (program) {
        window.programDialog().adopt(program.release());
    }
    window.modes().setMode(mode);
    if (lesson) {
        window.lessons().open(*lesson);
    }
    window.show();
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
