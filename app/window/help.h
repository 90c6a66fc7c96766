// The Help menu: the sheet of keys, the common questions, and what the program is.
#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace ponglab {

QMenu* makeHelpMenu(QWidget* window, const QList<QAction*>& questions);

} // namespace ponglab
