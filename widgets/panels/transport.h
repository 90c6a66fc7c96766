// The timeline panel: the buttons, the clock, the playback rate and the scrubber.
#pragma once

#include <QWidget>

class QMenu;

namespace ponglab {

class Session;

QWidget* makeTransport(Session& session, const QList<QAction*>& buttons, QMenu* pauseOn);

} // namespace ponglab
