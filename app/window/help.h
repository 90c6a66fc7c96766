// The Help menu: the sheet of keys, and what the program is.
#pragma once

class QMenu;
class QWidget;

namespace ponglab {

QMenu* makeHelpMenu(QWidget* window);

} // namespace ponglab
