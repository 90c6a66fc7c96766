#include "widgets/lessons/tutor.h"

#include "core/files/presets.h"
#include "lessons/expression.h"
#include "widgets/lessons/progress.h"
#include "widgets/look/theme.h"

namespace ponglab {
namespace {

constexpr double longestRunSeconds = 12;

using Tone = Feedback::Tone;

} // namespace

// A lesson that is being written can be wrong anywhere. That is told, and the window lives on.
template <typename Action>
void Tutor::attempt(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        feedback_ = {Tone::Problem, QString::fromUtf8(error.what())};
    }
    emit changed();
}

Tutor::Tutor() : session_(loadPreset("lab")), view_(session_, {}) {
    connect(&session_, &Session::playbackChanged, this, [this] {
        if (running_ && !session_.playing() &&
            session_.cursor() == session_.playback().playsUntil) {
            finishRun();
        }
    });
    connect(&session_.undoStack(), &QUndoStack::indexChanged, this, [this] {
        running_ = false; // the scene of the run is gone
        showsSolution_ = false;
        untried_ = true;
        emit changed();
    });
}

void Tutor::open(Lesson lesson, std::optional<int> index) {
    lesson_ = std::move(lesson);
    index_ = 0;
    const auto undone = std::ranges::find_if(lesson_.steps, [&](const LessonStep& step) {
        return !keepsProgress || !progressOf(lesson_, step).done();
    });
    goTo(index.value_or(undone == lesson_.steps.end() ? 0 : undone - lesson_.steps.begin()));
}

void Tutor::goTo(int index) {
    index_ = std::clamp(index, 0, static_cast<int>(lesson_.steps.size()) - 1);
    variant_ = 0;
    load();
}

void Tutor::load() {
    task_.reset();
    guess_.reset();
    feedback_ = {};
    wrongTries_ = 0;
    settled_ = running_ = hasRun_ = showsSolution_ = false;
    session_.playback().setPlaying(false);
    attempt([&] {
        Task task = prepare(step(), variant_);
        facts_ = task.facts;
        session_.open(task.scenario);
        session_.pinEdits();
        session_.playback().setRate(step().playback);
        view_.setOverlays({step().overlays.begin(), step().overlays.end()});
        view_.preferStep(step().openTest);
        task_ = std::move(task);
        for (const Aim& aim : step().aims) {
            feedback_ = {Tone::Goals, feedback_.text + "- " + fillIn(aim.text) + "\n"};
        }
    });
    untried_ = false;
    emit stepOpened();
}

QString Tutor::fillIn(const LocatedText& text) {
    try {
        return qs(task_ ? ponglab::fillIn(text, task_->facts) : "");
    } catch (const InputError& error) {
        complain(QString::fromUtf8(error.what()));
        return qs(text.text);
    }
}

void Tutor::complain(const QString& problem) {
    feedback_ = {Tone::Problem, problem};
    emit changed();
}

void Tutor::setGuess(std::optional<Value> guess) {
    guess_ = std::move(guess);
    untried_ = guess_.has_value();
    emit guessChanged();
}

void Tutor::commit() {
    if (!conceals() || !guess_) {
        return;
    }
    untried_ = false;
    attempt([&] {
        if (const Grade grade = gradeAnswer(step(), *task_, *guess_); grade.right) {
            settle(Tone::Right, grade.reason);
            run();
        } else {
            markWrong(grade.reason);
        }
    });
}

void Tutor::run() {
    if (!task_ || conceals() || !step().runTo) {
        return;
    }
    attempt([&] {
        running_ = untried_ = false;
        facts_ = rerun(step(), *task_, session_.history().scenario());
        const Tick first = task_->firstTick();
        const Tick end = std::max(facts_.stopTick, first + 1); // a single tick is played through
        const double seconds = static_cast<double>(end - first) / facts_.start.parameters.tickRate;
        session_.seek(first);
        session_.playback().setRate(std::max(step().playback, seconds / longestRunSeconds));
        session_.playback().playsUntil = end;
        running_ = true;
        session_.playback().setPlaying(true);
    });
}

void Tutor::skipToEnd() {
    if (running_) {
        finishRun();
    }
}

void Tutor::finishRun() {
    running_ = false;
    hasRun_ = true;
    session_.playback().playsUntil.reset();
    session_.seek(facts_.stopTick);
    attempt([&] {
        if (step().kind == StepKind::Read) {
            record(Tone::Right);
        } else if (step().kind == StepKind::Challenge) {
            const Grade grade = gradeChallenge(step(), facts_);
            grade.right ? settle(showsSolution_ ? Tone::Shown : Tone::Right, grade.reason)
                        : markWrong(grade.reason);
        }
    });
}

void Tutor::showAnswer() {
    if (!task_ || step().kind == StepKind::Read) {
        return;
    }
    attempt([&] {
        if (step().kind == StepKind::Challenge) {
            session_.reset();
            session_.seek(task_->firstTick());
            session_.pinEdits();
            session_.edit(solutionOf(step(), *task_), {});
            showsSolution_ = true;
            feedback_ = {};
        } else {
            settle(Tone::Shown, "");
        }
        run();
    });
}

void Tutor::drawNewNumbers() {
    const Value before = task_ ? task_->answer : Value{};
    for (int tries = 0; tries < 20 && task_ && task_->answer == before; ++tries) {
        ++variant_;
        load();
    }
}

void Tutor::settle(Tone tone, const std::string& preface) {
    settled_ = true;
    feedback_ = {tone, qs(preface + "\n\n" + ponglab::fillIn(step().reveal, facts_))};
    record(tone);
}

void Tutor::markWrong(const std::string& reason) {
    feedback_ = {Tone::Wrong, qs(reason)};
    if (++wrongTries_ > 1) {
        feedback_.text += "\n\n" + tr("**Hint:** %1").arg(fillIn(step().hint));
    }
    record(Tone::Wrong);
}

void Tutor::record(Tone tone) {
    if (!keepsProgress) {
        return;
    }
    StepProgress progress = progressOf(lesson_, step());
    if (!progress.solved) { // playing on with a solved step does not count against it
        progress.solved = tone == Tone::Right;
        progress.shown = progress.shown || tone == Tone::Shown;
        progress.wrongTries += tone == Tone::Wrong ? 1 : 0;
    }
    if (!saveProgress(lesson_, step(), progress)) {
        feedback_.text += "\n\n" + tr("**Your progress could not be saved.** Is the disk full?");
    }
}

bool Tutor::done() const {
    return settled_ || (step().kind == StepKind::Read && (hasRun_ || !step().runTo));
}

void Tutor::next() {
    if (step().kind == StepKind::Read) {
        record(Tone::Right);
    }
    if (index_ + 1 < std::ssize(lesson_.steps)) {
        goTo(index_ + 1);
    } else {
        emit finished();
    }
}

void Tutor::forward() {
    if (running_) {
        skipToEnd();
    } else if (isAtEnd()) {
        next();
    } else if (step().kind != StepKind::Read && !untried_) {
        showAnswer();
    } else if (conceals()) {
        commit();
    } else {
        run();
    }
}

void Tutor::backward() {
    goTo(isAtStart() ? index_ - 1 : index_);
}

} // namespace ponglab
