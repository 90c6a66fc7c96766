// The buttons that play and step a run, with its clock.
#pragma once

#include <QWidget>

class QMenu;

namespace ponglab {

class Session;
class ViewState;

QWidget* makeTransport(Session& session, const ViewState& view, const QList<QAction*>& buttons);

// The same with what to pause on and the playback rate, above the scrubber.
QWidget* makeTimeline(Session& session, const ViewState& view, const QList<QAction*>& buttons,
                      QMenu* pauseOn);

} // namespace ponglab
