// Keeps the side panels up with the cursor, at less cost than the court.
//
// While ticks go by too fast to read, the panels take turns, one to a frame, so that no frame pays
// for them all. At any other time, and after an edit, they all refresh at once.
#pragma once

#include <QObject>
#include <QPointer>

#include <functional>
#include <vector>

namespace ponglab {

class Session;

class PanelRefresher : public QObject {
public:
    explicit PanelRefresher(Session& session);

    // Calls `refresh` after the session's frame has changed, for as long as the panel lives.
    void add(QObject* panel, std::function<void()> refresh);

private:
    struct Panel {
        QPointer<QObject> object;
        std::function<void()> refresh;
        bool stale = false;
    };

    void onFrameChanged();
    void takeTurn();
    void refreshIfStale(std::size_t index);

    const Session& session_;
    std::vector<Panel> panels_;
    std::size_t turn_ = 0;
    bool refreshAll_ = false;
    bool skipTurn_ = false;
};

} // namespace ponglab
