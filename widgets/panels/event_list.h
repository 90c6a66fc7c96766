// Every event of the run. A click goes there.
#pragma once

#include <QListView>

namespace ponglab {

class Session;

class EventList : public QListView {
    Q_OBJECT

public:
    explicit EventList(Session& session);

    QSize sizeHint() const override { return {230, 150}; }
};

} // namespace ponglab
