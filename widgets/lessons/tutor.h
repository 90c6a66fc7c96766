// Takes a student through one lesson: which step is up, what is hidden, and how answers are marked.
// It has a session of its own, so the Lab is left as it was.
#pragma once

#include "lessons/task.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

namespace ponglab {

struct Feedback {
    enum class Tone : std::uint8_t { None, Right, Wrong, Shown, Problem, Goals };
    Tone tone = Tone::None;
    QString text; // Markdown, but plain for a problem
};

class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor();

    // Off in front of a class, where what is solved is not the user's own progress.
    bool keepsProgress = true;

    // At the given step, or else at the first that is not done.
    void open(Lesson lesson, std::optional<int> index = {});
    void goTo(int index);

    const Lesson& lesson() const { return lesson_; }
    int index() const { return index_; }
    const LessonStep& step() const { return lesson_.steps[index_]; }
    // Null if the step's files are wrong; the feedback then says how.
    const Task* task() const { return task_ ? &*task_ : nullptr; }
    QString fillIn(const LocatedText& text);

    Session& session() { return session_; }
    ViewState& view() { return view_; }

    bool settled() const { return settled_; }
    bool conceals() const { return task_ && step().isPrediction() && !settled_; }
    bool running() const { return running_; }
    bool hasRun() const { return hasRun_; }
    // Answered, or read and watched.
    bool done() const;
    int wrongTries() const { return wrongTries_; }
    const Feedback& feedback() const { return feedback_; }
    // What the text's links to facts mean just now. Null while they would give the answer away.
    const Facts* facts() const { return conceals() || !task_ ? nullptr : &facts_; }

    // A choice's index, a number, a point or an arrow.
    const std::optional<Value>& guess() const { return guess_; }
    void setGuess(std::optional<Value> guess);
    void commit();

    // Plays the step's run. A challenge is marked when that ends.
    void run();
    void skipToEnd();
    void showAnswer();
    void drawNewNumbers();
    void complain(const QString& problem);

    // The next step; finished() after the last.
    void next();
    // For a clicker: run or mark, reveal, then the next step; and the same backward.
    void forward();
    void backward();
    // Whether those would leave the step.
    bool isAtEnd() const { return !running_ && (!task_ || done() || showsSolution_); }
    bool isAtStart() const { return !settled_ && !hasRun_ && !running_; }

signals:
    void stepOpened();
    void changed();
    void guessChanged();
    void finished();

private:
    void load();
    void finishRun();
    void settle(Feedback::Tone tone, const std::string& preface);
    void markWrong(const std::string& reason);
    void record(Feedback::Tone tone);
    template <typename Action>
    void attempt(Action action);

    Session session_;
    ViewState view_;
    Lesson lesson_;
    int index_ = 0;
    std::uint32_t variant_ = 0;
    std::optional<Task> task_;
    Facts facts_; // of the latest run
    std::optional<Value> guess_;
    Feedback feedback_;
    int wrongTries_ = 0;
    bool settled_ = false;
    bool running_ = false;
    bool hasRun_ = false;
    bool showsSolution_ = false;
    bool untried_ = false; // the student has an answer that has not been marked
};

} // namespace ponglab
