#include "widgets/session/playback.h"

#include "core/game/score.h"

namespace ponglab {
namespace {

constexpr double readableTicksPerSecond = 4;
constexpr double shortestHold = 0.4; // seconds of real time

} // namespace

Playback::Playback(History& history, const Frame& atCursor, QObject* parent)
    : QObject(parent), history_(history), frame_(atCursor) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
        clock_.start();
        elapse(seconds);
    });
}

void Playback::setPlaying(bool playing) {
    if (playing == this->playing()) {
        return;
    }
    stoppedOn_.reset();
    dwell_ = 0;
    if (playing) {
        held_ = frame_;
        clock_.start();
        timer_.start();
    } else {
        timer_.stop();
        phase_ = 0; // a paused picture shows a state that the simulation really had
    }
    emit startedOrPaused();
}

void Playback::setRate(double rate) {
    rate_ = std::clamp(rate, slowestPlayback, fastestPlayback);
    emit statusChanged();
}

void Playback::elapse(double seconds) {
    const double before = shownTime();
    const double stood = std::min(seconds, dwell_);
    dwell_ -= stood;
    phase_ += std::min(seconds - stood, longestFrame) * rate_ * frame_.scene.parameters.tickRate;
    if (const auto whole = static_cast<Tick>(phase_); whole > 0) {
        phase_ -= static_cast<double>(whole);
        advance(whole);
    } else {
        emit movedWithinTick();
    }
    announceSince(before);
    emit elapsed();
}

void Playback::advance(Tick ticks) {
    const Tick end = playsUntil.value_or(lastTickToShow(history_.scenario()));
    Tick last = std::min(frame_.tick() + ticks, end);
    // The game goes no faster than a program answers.
    if (!frame_.next.error) {
        history_.extendTo(last);
    }
    last = std::min(last, history_.waitingSince().value_or(maxTicks));
    if (history_.waitingSince() && last <= frame_.tick()) {
        phase_ = 0;
        return;
    }
    // A script that has failed would fail again, so there is no playing on until something changes.
    const bool failed = frame_.next.error.has_value();
    const std::optional<Stop> stop =
        failed ? Stop{frame_.tick()} : firstStop(history_, stops, frame_.tick() + 1, last);
    emit tickDue(stop ? stop->tick : last);
    if (stop || last == end || (!playsUntil && matchOver(frame_.scene))) {
        pauseOn(stop);
    }
}

void Playback::pauseOn(const std::optional<Stop>& stop) {
    setPlaying(false);
    stoppedOn_ = stop;
    emit statusChanged();
    if (stop) {
        emit stopReached();
    }
}

void Playback::stopIfDue() {
    const std::optional<Stop> stop = firstStop(history_, stops, frame_.tick(), frame_.tick());
    if (stop && playing()) {
        pauseOn(stop);
    }
}

bool Playback::holdsContact() const {
    return playing() && rate_ * frame_.scene.parameters.tickRate > readableTicksPerSecond &&
           !held_.scene.state.balls.empty();
}

void Playback::resetForNewRun() {
    timer_.stop();
    held_ = Frame();
    playsUntil.reset();
    phase_ = 0;
    stoppedOn_ = firstStop(history_, stops, frame_.tick(), frame_.tick());
}

void Playback::restartTick() {
    held_ = frame_;
    phase_ = 0;
    stoppedOn_.reset();
}

void Playback::holdLastContact() {
    if (!playing() || frame_.contacts.empty()) {
        return;
    }
    const Tick latest = frame_.contacts.back().tick;
    const bool heldLongEnough =
        held_.trace.contacts.empty() || shownTime() - held_.scene.state.time > shortestHold * rate_;
    // Going back costs a crowd several frames, and its next contact is never far off.
    const bool waitsForOne = isCrowd(frame_.scene.parameters);
    if (!heldLongEnough || (waitsForOne ? frame_.trace.contacts.empty() : latest == held_.tick())) {
        return;
    }
    if (waitsForOne) {
        held_ = frame_;
    } else {
        held_ = Frame();
        showTick(held_, history_, latest);
    }
    emit heldContactChanged();
}

void Playback::announceSince(double time) {
    const double now = shownTime();
    const auto announce = [&](const auto& past, const auto& current, auto signal) {
        const auto offer = [&](const auto& event, double tickStart) {
            // An event at a tick's very end belongs to that tick, whatever the rounding.
            if (const double when = tickStart + std::max(event.time - 1e-9, 1e-9);
                time <= when && when < now) {
                (this->*signal)(event);
            }
        };
        for (const auto& earlier : past) {
            offer(earlier.event, earlier.tickStart);
        }
        for (const auto& event : current) {
            offer(event, frame_.scene.state.time);
        }
    };
    announce(frame_.contacts, frame_.trace.contacts, &Playback::contactPlayed);
    announce(frame_.goals, frame_.trace.goals, &Playback::goalPlayed);
}

} // namespace ponglab
