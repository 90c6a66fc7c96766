// Every event of the run. A click goes there.
#pragma once

#include <QListView>

namespace ponglab {

class Session;
class ViewState;

class EventList : public QListView {
    Q_OBJECT

public:
    EventList(Session& session, const ViewState& view);

    QSize sizeHint() const override { return {230, 150}; }
};

} // namespace ponglab
