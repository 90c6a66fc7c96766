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
    const auto asked = static_cast<Mode>(arguments.choice("mode", {"lab", "play"}));
    const bool hasSource = !arguments.word().isEmpty() || arguments.has("set");
    const Mode mode = arguments.has("mode") || hasSource ? asked : Modes::lastUsed();
    const QString source = !arguments.word().isEmpty() ? arguments.word()
                           : mode == Mode::Play        ? "classic"
                                                       : "lab";
    const Scenario scenario = arguments.scenario(source);
    requireDisplay();

    const QApplication application(invocation.argc, invocation.argv);
    applyTheme();
    QApplication::setWindowIcon(programIcon());
    MainWindow window;
    if (mode == Mode::Lab) {
        window.modes().setMode(mode);
        window.show();
        window.documents().adopt(scenario, source);
    } else {
        window.documents().open("lab");
        window.modes().setMode(mode);
        window.show();
        if (hasSource) {
            const bool ranked = namesPreset(source) && !arguments.has("set");
            window.arcade().start({ranked ? source.toLower().toStdString() : "", scenario});
        }
    }
    return QApplication::exec();
}

} // namespace ponglab
