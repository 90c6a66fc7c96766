#include "widgets/platform/abilities.h"

#include "widgets/browser/bridge.h"

#include <QObject>

namespace ponglab {

Abilities abilities() {
    const bool isMac = askPage("hasCommandKey").get<bool>();
    return {
        .quits = false,
        .reopensFiles = false,
        .hasCommandKey = isMac,
        .runsPython = askPage("runsPython").get<bool>(),
        .isHandheld = askPage("isHandheld").get<bool>(),
        .whyNoPrograms = QObject::tr(
            "A web page cannot start a program on your computer. That takes the desktop Pong Lab. "
            "Here, you can write a script in the editor, test a browser game, or open a "
            "log of your own game."),
        .otherKeys = QObject::tr("No F keys, or does the browser keep one? %1+1 to %1+9 are F1 to "
                                 "F9, and %1+0 is F11. Each Ctrl command is in a menu too.")
                         .arg(isMac ? QObject::tr("Control") : QObject::tr("Alt"))};
}

} // namespace ponglab
