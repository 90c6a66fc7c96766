#include "app/commands/display.h"

#include "core/parameters/input_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace ponglab {
namespace {

constexpr std::array displayVariables{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
constexpr const char* otherWay = "the commands in ponglab --help need none";

QStringList& heldMessages() {
    static QStringList messages;
    return messages;
}

// Qt aborts when it gets no display, with advice to reinstall that does not help.
void holdOrGiveUp(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        heldMessages() << message;
        return;
    }
    QStringList settings;
    for (const char* name : displayVariables) {
        if (!qEnvironmentVariableIsEmpty(name)) {
            settings << QString("%1=%2").arg(name, qEnvironmentVariable(name));
        }
    }
    tell(fmt::format("ponglab: the display cannot be opened{}; {}",
                     settings.isEmpty() ? "" : " (" + settings.join(", ").toStdString() + ")",
                     otherWay));
    if (!heldMessages().isEmpty()) {
        tell("Qt says: " + heldMessages().first().toStdString());
    }
    std::_Exit(exitBadInput); // the application is half made, so no destructor may run
}

} // namespace

void requireDisplay([[maybe_unused]] const Invocation& invocation) {
#ifdef Q_OS_LINUX
    const auto choosesDisplay = [](std::string_view word) {
        return word.ends_with("-platform") || word.ends_with("-display");
    };
    if (std::ranges::none_of(std::span(invocation.argv, invocation.argc), choosesDisplay) &&
        std::ranges::all_of(displayVariables, qEnvironmentVariableIsEmpty)) {
        throw InputError(fmt::format("there is no display to open the window on; {}", otherWay));
    }
#endif
}

std::unique_ptr<QApplication> connectToDisplay(const Invocation& invocation) {
    requireDisplay(invocation);
    const QtMessageHandler usual = qInstallMessageHandler(holdOrGiveUp);
    auto application = std::make_unique<QApplication>(invocation.argc, invocation.argv);
    qInstallMessageHandler(usual);
    for (const QString& message : std::exchange(heldMessages(), {})) {
        tell(message.toStdString());
    }
    return application;
}

} // namespace ponglab
