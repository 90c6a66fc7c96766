// The cursor. session_edits.cpp has the part that changes the run.
#include "widgets/session/session.h"

namespace ponglab {

Session::Session(Scenario scenario, QObject* parent) : QObject(parent), history_(scenario) {
    connect(&playback_, &Playback::tickDue, this, &Session::show);
    connect(&playback_, &Playback::movedWithinTick, this, &Session::pictureChanged);
    connect(&playback_, &Playback::statusChanged, this, &Session::playbackChanged);
    connect(&playback_, &Playback::stopReached, this, &Session::eventReached);
    connect(&playback_, &Playback::heldContactChanged, this, &Session::explainedChanged);
    connect(&playback_, &Playback::startedOrPaused, this, [this] {
        emit playbackChanged();
        emit frameChanged();
        emit pictureChanged();
    });
    connect(this, &Session::frameChanged, this, [this] {
        if (!playback_.holdsContact()) {
            emit explainedChanged();
        }
    });
    connect(this, &Session::playbackChanged, this, &Session::explainedChanged);
    retry_.setInterval(10);
    connect(&retry_, &QTimer::timeout, this, &Session::askAgain);
    const auto retryIfWaiting = [this] {
        if (history_.waitingSince() && !retry_.isActive()) {
            retry_.start();
        }
    };
    connect(this, &Session::frameChanged, this, retryIfWaiting);
    connect(&playback_, &Playback::elapsed, this, retryIfWaiting);
    undoStack_.setUndoLimit(200);
    open(std::move(scenario));
}

Session::Run Session::runOf(History history) {
    const Scenario& scenario = history.scenario();
    const Tick start = scenario.view.tick.value_or(0);
    history.extendTo(std::max(start, scenario.recordedTicks() - 1));
    std::vector<Edit> edits = scenario.edits;
    std::vector<TimedInput> inputs = scenario.inputs;
    return {std::move(history), std::move(edits), std::move(inputs), start};
}

void Session::open(History history) {
    Run run = runOf(std::move(history));
    own_.reset();
    enter(std::move(run));
    undoStack_.clear();
    emit replaced();
    announceRun();
    if (playback_.stoppedOn()) {
        emit eventReached();
    }
}

void Session::setOwnAside() {
    if (!own_) {
        const Tick left = cursor();
        own_ = {std::move(history_), openedEdits_, openedInputs_, left, oldFuture_};
    }
}

void Session::beginDetour(Scenario scenario) {
    setOwnAside();
    enter({History(std::move(scenario))});
    pinEdits();
    announceRun();
}

void Session::beginVisit(Scenario scenario) {
    Run run = runOf(History(std::move(scenario)));
    setOwnAside();
    enter(std::move(run));
    announceRun();
}

void Session::endDetour() {
    if (std::optional<Run> own = std::exchange(own_, std::nullopt)) {
        enter(std::move(*own));
        announceRun();
    }
}

void Session::enter(Run run) {
    history_ = std::move(run.history);
    openedEdits_ = std::move(run.openedEdits);
    openedInputs_ = std::move(run.openedInputs);
    oldFuture_ = std::move(run.oldFuture);
    frame_ = Frame();
    pinned_.reset();
    pressTicks_ = {};
    showTick(frame_, history_, run.cursor);
    playback_.resetForNewRun();
}

void Session::announceRun() {
    emit opened();
    emit historyChanged();
    emit frameChanged();
    emit pictureChanged();
    emit playbackChanged();
}

void Session::grow(Scenario scenario, std::optional<Tick> sameUpTo) {
    const Tick shown = cursor();
    const Tick end = std::max(shown, scenario.recordedTicks() - 1);
    if (sameUpTo) {
        history_.replaceSource(scenario.start.parameters.source, *sameUpTo);
    } else {
        history_ = History(std::move(scenario));
    }
    history_.extendTo(end);
    frame_ = Frame();
    showTick(frame_, history_, shown);
    playback_.forgetHeldContact();
    emit historyChanged();
    emit frameChanged();
    emit pictureChanged();
}

std::span<const Path> Session::oldFuture() const {
    return oldFuture_.from <= cursor() && cursor() <= oldFuture_.to ? std::span{oldFuture_.paths}
                                                                    : std::span<const Path>{};
}

void Session::seek(Tick tick) {
    playback_.setPlaying(false);
    playback_.clearStop();
    show(std::clamp<Tick>(tick, 0, lastTickToShow(history_.scenario())));
    emit playbackChanged();
}

void Session::step(int direction) {
    const double before = playback_.shownTime();
    seek(cursor() + direction);
    playback_.announceSince(before);
}

void Session::jumpToEvent(int direction) {
    playback_.setPlaying(false);
    seek(adjacentEvent(history_, cursor(), direction).value_or(direction < 0 ? 0 : cursor()));
    emit eventReached();
}

void Session::askAgain() {
    const Tick shown = cursor();
    const bool provisional = history_.waitingSince().value_or(maxTicks) <= shown;
    if (history_.askAgain(shown) && provisional) {
        frame_ = Frame();
        showTick(frame_, history_, shown);
        playback_.stopIfDue();
        emit historyChanged();
        emit frameChanged();
        emit pictureChanged();
    }
    if (!history_.waitingSince()) {
        retry_.stop();
    }
}

void Session::show(Tick tick) {
    history_.extendTo(tick);
    showTick(frame_, history_, tick);
    playback_.holdLastContact();
    emit frameChanged();
    emit pictureChanged();
}

} // namespace ponglab
