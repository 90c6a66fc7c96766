#include "widgets/panels/demonstrator.h"

#include "widgets/session/session.h"

namespace ponglab {
namespace {

constexpr Tick longestShot = 600;
constexpr Tick afterReturn = 15;

} // namespace

Demonstrator::Demonstrator(Session& session, ViewState& view, QObject* parent)
    : QObject(parent), session_(session), view_(view) {
    connect(&session.playback(), &Playback::startedOrPaused, this, &Demonstrator::followPlayback);
    // A scene that takes the place of the user's own is not to get its review or its playing.
    connect(&session, &Session::replaced, this, [this] {
        own_.wasPlaying = false;
        own_.review.reset();
    });
    connect(&session, &Session::opened, this, [this] {
        if (shown_ != nullptr && !session_.onDetour()) {
            giveViewBack();
        }
    });
    // A cure is shown at once, wherever it was chosen.
    connect(&session, &Session::historyChanged, this, [this] {
        const std::vector<Edit>& edits = session_.history().scenario().edits;
        if (shown_ != nullptr && shown_->isQuestion() && !edits.empty() &&
            edits.back().key.starts_with("collision.")) {
            QMetaObject::invokeMethod(this, &Demonstrator::replay, Qt::QueuedConnection);
        }
    });
}

void Demonstrator::show(const Demonstration& demonstration, int which) {
    if (shown_ == nullptr) {
        // A review that is itself a detour is not what comes back.
        own_ = {view_.overlays(), session_.playback().rate(), session_.playing(),
                session_.onDetour() ? std::nullopt : view_.review()};
    }
    shown_ = &demonstration;
    case_ = which;
    giveStopsBack();
    if (demonstration.isQuestion()) {
        ownStops_ = std::exchange(session_.playback().stops, {});
    }
    session_.beginDetour(scenarioOf(demonstration, which));
    const std::string_view overlay = demonstration.cases[which].overlay;
    view_.setOverlays({std::string(overlay.empty() ? demonstration.overlay : overlay)});
    session_.playback().setRate(demonstration.playback.value_or(0.1));
    emit changed();
    replay();
}

void Demonstrator::replay() {
    if (shown_ != nullptr) {
        session_.seek(0);
        session_.playback().setPlaying(shown_->playback.has_value());
    }
}

int Demonstrator::shownCase() const {
    const Scenario& run = session_.history().scenario();
    return run.edits.empty() && run.inputs.empty() ? case_ : nobody;
}

// A return is shown over and over. A miss stays, so that its verdict can be read.
void Demonstrator::followPlayback() {
    if (shown_ == nullptr || !shown_->playback) {
        return;
    }
    if (shown_->isQuestion()) {
        followQuestion();
        return;
    }
    if (session_.playing()) {
        Stops outcomes;
        outcomes.kinds.set(static_cast<int>(MarkKind::PaddleContact));
        outcomes.kinds.set(static_cast<int>(MarkKind::Miss));
        History ahead = session_.history();
        const Stop outcome = firstStop(ahead, outcomes, 0, longestShot).value_or(Stop{longestShot});
        loops_ = outcome.kind == MarkKind::PaddleContact;
        end_ = outcome.tick + (loops_ ? afterReturn : 0);
        session_.playback().playsUntil = std::max(end_, session_.cursor());
    }
    if (session_.playing() ? session_.cursor() >= end_ && end_ > 0
                           : session_.cursor() == end_ && loops_) {
        QMetaObject::invokeMethod(this, &Demonstrator::replay, Qt::QueuedConnection);
    }
}

void Demonstrator::followQuestion() {
    session_.playback().playsUntil = std::max(shown_->length, session_.cursor());
    if (session_.cursor() >= shown_->length) {
        QMetaObject::invokeMethod(
            this, session_.playing() ? &Demonstrator::replay : &Demonstrator::goToAnswer,
            Qt::QueuedConnection);
    }
}

// The first fault or, once it is cured, the bounce.
void Demonstrator::goToAnswer() {
    if (shown_ == nullptr || session_.playing() || session_.cursor() != shown_->length) {
        return;
    }
    const std::deque<Mark>& marks = session_.history().chronicle().marks();
    for (const MarkKind kind :
         {MarkKind::Fault, MarkKind::BallContact, MarkKind::ObstacleContact}) {
        if (const auto mark = std::ranges::find(marks, kind, &Mark::kind);
            mark != marks.end() && mark->tick < shown_->length) {
            session_.seek(mark->tick);
            emit session_.eventReached();
            return;
        }
    }
}

void Demonstrator::giveStopsBack() {
    if (const std::optional<Stops> own = std::exchange(ownStops_, std::nullopt)) {
        session_.playback().stops = *own;
    }
}

void Demonstrator::giveViewBack() {
    shown_ = nullptr;
    giveStopsBack();
    view_.setOverlays(own_.overlays);
    view_.setReview(own_.review);
    session_.playback().setRate(own_.playback);
    session_.playback().setPlaying(own_.wasPlaying);
    emit changed();
}

} // namespace ponglab
