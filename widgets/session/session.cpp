// Playback and the cursor. session_edits.cpp has the part that changes the run.
#include "widgets/session/session.h"

#include "core/game/score.h"

namespace ponglab {
namespace {

constexpr double readableTicksPerSecond = 4;
constexpr double shortestHold = 0.4; // seconds of real time

} // namespace

Session::Session(Scenario scenario, QObject* parent) : QObject(parent), history_(scenario) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
        clock_.start();
        elapse(seconds);
    });
    connect(this, &Session::frameChanged, this, [this] {
        if (!holdsContact()) {
            emit explainedChanged();
        }
    });
    connect(this, &Session::playbackChanged, this, &Session::explainedChanged);
    undoStack_.setUndoLimit(200);
    open(std::move(scenario));
}

void Session::open(Scenario scenario) {
    timer_.stop();
    const Tick start = scenario.view.tick.value_or(0);
    const Tick end = std::max(start, scenario.recordedTicks() - 1);
    openedEdits_ = scenario.edits;
    openedInputs_ = scenario.inputs;
    history_ = History(std::move(scenario));
    history_.extendTo(end);
    frame_ = {};
    held_ = {};
    pinned_.reset();
    playsUntil.reset();
    oldFuture_ = {};
    pressTicks_ = {};
    phase_ = 0;
    showTick(frame_, history_, start);
    stoppedOn_ = firstStop(history_, stops, start, start);
    undoStack_.clear();
    emit opened();
    emit historyChanged();
    emit frameChanged();
    emit pictureChanged();
    emit playbackChanged();
}

std::span<const Path> Session::oldFuture() const {
    return oldFuture_.from <= cursor() && cursor() <= oldFuture_.to ? std::span{oldFuture_.paths}
                                                                    : std::span<const Path>{};
}

bool Session::holdsContact() const {
    return playing() && playback_ * scene().parameters.tickRate > readableTicksPerSecond &&
           !held_.scene.state.balls.empty();
}

void Session::setPlaying(bool playing) {
    if (playing == this->playing()) {
        return;
    }
    stoppedOn_.reset();
    if (playing) {
        held_ = frame_;
        clock_.start();
        timer_.start();
    } else {
        timer_.stop();
        phase_ = 0; // a paused picture shows a state that the simulation really had
    }
    emit playbackChanged();
    emit frameChanged();
    emit pictureChanged();
}

void Session::setPlayback(double rate) {
    playback_ = std::clamp(rate, slowestPlayback, fastestPlayback);
    emit playbackChanged();
}

void Session::elapse(double seconds) {
    const double before = now();
    phase_ += std::min(seconds, longestFrame) * playback_ * scene().parameters.tickRate;
    const auto whole = static_cast<Tick>(phase_);
    if (whole == 0) {
        announce(before, now());
        emit pictureChanged();
        return;
    }
    phase_ -= static_cast<double>(whole);
    const Tick last = std::min(cursor() + whole, playsUntil.value_or(maxTicks));
    const std::optional<Stop> stop = firstStop(history_, stops, cursor() + 1, last);
    show(stop ? stop->tick : last);
    if (stop || (playsUntil ? last == playsUntil : matchOver(scene()))) {
        setPlaying(false);
        stoppedOn_ = stop;
        emit playbackChanged();
    }
    announce(before, now());
}

void Session::seek(Tick tick) {
    setPlaying(false);
    stoppedOn_.reset();
    show(std::max<Tick>(tick, 0));
    emit playbackChanged();
}

void Session::step(int direction) {
    const double before = now();
    seek(cursor() + direction);
    announce(before, now());
}

void Session::jumpToEvent(int direction) {
    setPlaying(false);
    seek(adjacentEvent(history_, cursor(), direction).value_or(direction < 0 ? 0 : cursor()));
}

void Session::show(Tick tick) {
    history_.extendTo(tick);
    showTick(frame_, history_, tick);
    holdLastContact();
    emit frameChanged();
    emit pictureChanged();
}

void Session::holdLastContact() {
    if (!playing() || frame_.contacts.empty()) {
        return;
    }
    const Tick latest = frame_.contacts.back().tick;
    const bool heldLongEnough =
        held_.trace.contacts.empty() || now() - held_.scene.state.time > shortestHold * playback_;
    if (latest != held_.tick() && heldLongEnough) {
        held_ = {};
        showTick(held_, history_, latest);
        emit explainedChanged();
    }
}

void Session::announce(double from, double to) {
    const auto each = [&](const auto& past, const auto& current, auto signal) {
        const auto offer = [&](const auto& event, double tickStart) {
            // An event at a tick's very end belongs to that tick, whatever the rounding.
            if (const double time = tickStart + std::max(event.time - 1e-9, 1e-9);
                from <= time && time < to) {
                (this->*signal)(event);
            }
        };
        for (const auto& earlier : past) {
            offer(earlier.event, earlier.tickStart);
        }
        for (const auto& event : current) {
            offer(event, scene().state.time);
        }
    };
    each(frame_.contacts, frame_.trace.contacts, &Session::contactPlayed);
    each(frame_.goals, frame_.trace.goals, &Session::goalPlayed);
}

} // namespace ponglab
