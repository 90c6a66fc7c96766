#include "widgets/session/view_state.h"

#include "core/explain/verdicts.h"
#include "widgets/session/session.h"

namespace ponglab {
namespace {

unsigned lineOf(const Step& step) {
    return step.code ? step.code->line : step.where.line();
}

} // namespace

ViewState::ViewState(Session& session, OverlaySet overlays)
    : session_(session), overlays_(std::move(overlays)) {
    connect(&session, &Session::opened, this, [this] {
        isolateStep(nobody);
        showsRival_ = showsRival_ && session_.onDetour();
        setReview(std::nullopt);
        selectObstacle(nobody);
        selectBall(0);
        hasSeenDrawings_ = false;
        setRevealed(false);
    });
    connect(&session, &Session::eventReached, this, [this] { setRevealed(false); });
    connect(this, &ViewState::withholdingChanged, this, &ViewState::focusChanged);
    connect(&session, &Session::frameChanged, this, [this] {
        litTerm_ = openedStep_ = nobody;
        setRevealed(revealed_ && !session_.playing());
        if (!session_.frame().trace.drawings.empty() && !std::exchange(hasSeenDrawings_, true)) {
            setOverlay(drawingsOverlay, true);
        }
        if (isolatedStep_ != isolatedStep()) {
            isolateStep(nobody);
        }
    });
}

void ViewState::setOverlays(OverlaySet overlays) {
    overlays_ = std::move(overlays);
    chosenOverlay_.clear();
    beforeAlone_.clear();
    emit overlaysChanged();
}

void ViewState::lendOverlays(OverlaySet overlays) {
    beforeLending_ = beforeLending_.value_or(overlays_);
    setOverlays(std::move(overlays));
}

void ViewState::takeBackOverlays() {
    if (std::optional<OverlaySet> own = std::exchange(beforeLending_, std::nullopt)) {
        setOverlays(std::move(*own));
    }
}

// Undo, or a step back in time, can take away what was selected.
int ViewState::selectedObstacle() const {
    return selectedObstacle_ < session_.scene().parameters.obstacles.count() ? selectedObstacle_
                                                                             : nobody;
}

void ViewState::selectObstacle(int obstacle) {
    if (std::exchange(selectedObstacle_, obstacle) != obstacle) {
        emit selectionChanged();
    }
}

int ViewState::selectedBall() const {
    return std::min(selectedBall_, session_.scene().parameters.ballCount() - 1);
}

void ViewState::selectBall(int ball) {
    if (std::exchange(selectedBall_, ball) != ball) {
        emit selectionChanged();
    }
}

void ViewState::setOverlay(std::string_view id, bool on) {
    if (on) {
        overlays_.emplace(id);
        chosenOverlay_ = id;
    } else {
        overlays_.erase(std::string(id));
        chosenOverlay_ = chosenOverlay_ == id ? "" : chosenOverlay_;
        litOverlay_.clear();
    }
    beforeAlone_.clear();
    emit overlaysChanged();
}

void ViewState::toggleAlone(std::string_view id) {
    const OverlaySet alone{std::string(id)};
    if (overlays_ == alone && !beforeAlone_.empty()) {
        overlays_ = std::exchange(beforeAlone_, {});
    } else {
        beforeAlone_ = beforeAlone_.empty() ? overlays_ : beforeAlone_;
        overlays_ = alone;
    }
    chosenOverlay_ = overlays_.contains(id) ? id : "";
    emit overlaysChanged();
}

void ViewState::lightOverlay(std::string_view id) {
    if (std::exchange(litOverlay_, id) != id) {
        emit focusChanged();
    }
}

// Checked here, since a view may hear of a new frame before this object does.
int ViewState::isolatedStep() const {
    const std::vector<Step>& steps = session_.frame().trace.steps;
    const bool stillThere = !session_.playing() && session_.cursor() == isolatedTick_ &&
                            0 <= isolatedStep_ && isolatedStep_ < std::ssize(steps) &&
                            lineOf(steps[isolatedStep_]) == isolatedLine_;
    return stillThere ? isolatedStep_ : nobody;
}

void ViewState::isolateStep(int step) {
    if (withholds()) {
        step = nobody;
    }
    if (step != nobody && session_.playing()) {
        session_.seek(
            session_.playback().explainedFrame().tick()); // the tick whose steps are on show
    }
    const std::vector<Step>& steps = session_.frame().trace.steps;
    isolatedStep_ = step < std::ssize(steps) ? step : nobody;
    isolatedLine_ = isolatedStep_ == nobody ? 0 : lineOf(steps[step]);
    isolatedTick_ = session_.cursor();
    litTerm_ = nobody;
    emit focusChanged();
}

void ViewState::stepInside(int direction) {
    const int count = static_cast<int>(session_.playback().explainedFrame().trace.steps.size());
    const int entry = direction > 0 ? 0 : count - 1;
    const int next = isolatedStep_ == nobody ? entry : isolatedStep_ + direction;
    isolateStep(0 <= next && next < count ? next : nobody);
}

int ViewState::openStep() const {
    if (isolatedStep() != nobody) {
        return isolatedStep_;
    }
    const Trace& trace = session_.playback().explainedFrame().trace;
    if (openedStep_ != nobody && openedStep_ < std::ssize(trace.steps)) {
        return openedStep_;
    }
    const auto preferred = std::ranges::find(trace.steps, preferredStep_, &Step::title);
    return preferred == trace.steps.end() ? keyStep(trace)
                                          : static_cast<int>(preferred - trace.steps.begin());
}

void ViewState::preferStep(std::string title) {
    preferredStep_ = std::move(title);
    emit focusChanged();
}

void ViewState::openAt(int step) {
    openedStep_ = step;
    emit focusChanged();
}

void ViewState::setAsksFirst(bool on) {
    asksFirst_ = on;
    revealed_ = false;
    isolateStep(nobody);
    emit withholdingChanged();
}

Tick ViewState::lastToldTick() const {
    return withholds() ? session_.cursor() - 1 : maxTicks;
}

void ViewState::setRevealed(bool revealed) {
    if (std::exchange(revealed_, revealed) != revealed) {
        isolateStep(isolatedStep());
        emit withholdingChanged();
    }
}

void ViewState::setReview(std::optional<Hindsight> review) {
    review_ = std::move(review);
    emit reviewChanged();
}

void ViewState::setShowsRival(bool shows) {
    showsRival_ = shows;
    emit reviewChanged();
}

void ViewState::lightTerm(int term) {
    if (term != litTerm_) {
        litTerm_ = term;
        emit focusChanged();
    }
}

} // namespace ponglab
