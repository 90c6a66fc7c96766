#include "widgets/platform/abilities.h"

#include <QObject>

namespace ponglab {

Abilities abilities() {
    return {
        .quits = false,
        .reopensFiles = false,
        .whyNoPrograms = QObject::tr(
            "A web page cannot start a program on your computer. That takes the desktop Pong Lab. "
            "Here, you can write your code in Lua in the editor, or open a log of your own game."),
        .otherKeys = QObject::tr("No F keys, or does the browser keep one? Alt+1 to Alt+9 are F1 "
                                 "to F9, and Alt+0 is F11. "
                                 "On a Mac, use Control for that Alt, and Command for Ctrl. Each "
                                 "Ctrl command is in a menu too.")};
}

} // namespace ponglab
