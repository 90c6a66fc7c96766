// ponglab, with no command
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/disk.h"
#include "app/main_window.h"
#include "core/parameters/input_error.h"
#include "widgets/look/icons.h"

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

} // namespace

int openWindow(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"mode", "set"});
    arguments.choice("mode", {"lab", "play"});
    const Scenario scenario = arguments.scenario("lab");
    requireDisplay();

    const QApplication application(invocation.argc, invocation.argv);
    applyTheme();
    QApplication::setWindowIcon(programIcon());
    MainWindow window;
    window.show();
    window.documents().adopt(scenario, arguments.word().isEmpty() ? "lab" : arguments.word());
    return QApplication::exec();
}

} // namespace ponglab
