#include "widgets/session/panel_refresher.h"

#include "widgets/session/session.h"

namespace ponglab {
namespace {

constexpr std::size_t framesPerRound = 6; // ten refreshes a second

} // namespace

PanelRefresher::PanelRefresher(Session& session) : session_(session) {
    connect(&session, &Session::frameChanged, this, &PanelRefresher::onFrameChanged);
    connect(&session, &Session::historyChanged, this, [this] { refreshAll_ = true; });
    connect(&session, &Session::playbackChanged, this, [this] { refreshAll_ = true; });
    connect(&session.playback(), &Playback::elapsed, this, &PanelRefresher::takeTurn);
    // That frame already pays for the worked math.
    connect(&session.playback(), &Playback::heldContactChanged, this, [this] { skipTurn_ = true; });
}

void PanelRefresher::add(QObject* panel, std::function<void()> refresh) {
    panels_.push_back({panel, std::move(refresh)});
}

void PanelRefresher::onFrameChanged() {
    std::erase_if(panels_, [](const Panel& panel) { return panel.object.isNull(); });
    for (Panel& panel : panels_) {
        panel.stale = true;
    }
    if (std::exchange(refreshAll_, false) || !session_.playback().holdsContact()) {
        for (std::size_t index = 0; index < panels_.size(); ++index) {
            refreshIfStale(index);
        }
    }
}

void PanelRefresher::takeTurn() {
    if (std::exchange(skipTurn_, false)) {
        return;
    }
    turn_ = (turn_ + 1) % framesPerRound;
    for (std::size_t index = turn_; index < panels_.size(); index += framesPerRound) {
        refreshIfStale(index);
    }
}

void PanelRefresher::refreshIfStale(std::size_t index) {
    if (std::exchange(panels_[index].stale, false) && !panels_[index].object.isNull()) {
        const auto refresh = panels_[index].refresh; // a copy, since it may add a panel
        refresh();
    }
}

} // namespace ponglab
