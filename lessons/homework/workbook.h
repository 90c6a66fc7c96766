// What is kept of a student's way through a lesson. Practice and homework keep different things.
#pragma once

#include "lessons/homework/notebook.h"

namespace ponglab {

// In a lesson with one script, that script is kept as the answer to this step.
inline const std::string sharedScriptStep;

// The code in the editor is kept as the answer to this step, and the last that passed to that one.
std::string typedVersionOf(const Lesson& lesson, const LessonStep& step);
std::string passedVersionOf(const Lesson& lesson, const LessonStep& step);

// Typed code waits as the answer to this step while another language is in the editor.
std::string setAsideAs(const std::string& typedStep, const ScriptLanguage& language);

class Workbook {
public:
    enum class Result : std::uint8_t { Solved, Shown, Wrong };

    // What a student can save elsewhere when the notebook cannot be written.
    struct Rescue {
        std::string name;
        QString suffix;
        std::string text;
    };

    explicit Workbook(const QString& path) : notebook(path) {}
    virtual ~Workbook() = default;

    // Throws InputError.
    virtual Task taskOf(const LessonStep& step, std::uint32_t variant) const = 0;
    virtual bool isDone(const Lesson& lesson, const LessonStep& step) const = 0;
    // The answer that the step comes back with, or null.
    virtual const HandedAnswer* earlierAnswer(const Lesson& lesson,
                                              const LessonStep& step) const = 0;
    // That which was last typed in this step, or else in its lesson. Null if nothing was.
    const ScriptLanguage* languageOf(const Lesson& lesson, const LessonStep& step) const;
    // In the step's language. The starter, if nothing was typed.
    virtual std::string codeFor(const Lesson& lesson, const LessonStep& step) const;
    // With one script: the student's own code that passed the nearest step before this one.
    std::optional<std::string> lastPassedBefore(const Lesson& lesson, const LessonStep& step) const;

    // An answer that has not been marked, and one that was right.
    virtual void keepAttempt(const HandedAnswer& answer) = 0;
    virtual void keepSolution(const HandedAnswer& answer) = 0;
    virtual void keepCode(const Lesson& lesson, const LessonStep& step,
                          const std::string& code) = 0;
    // False if the disk refused.
    virtual bool record(const Lesson& lesson, const LessonStep& step, Result result) = 0;

    // Nothing, if no unsaved work is worth a question.
    virtual std::optional<Rescue> rescue() const = 0;

    Notebook notebook;

protected:
    // What must be kept for that, in order: first any code in another language that it replaces.
    std::vector<HandedAnswer> typing(const Lesson& lesson, const LessonStep& step,
                                     const std::string& code) const;
    // In any language.
    const HandedAnswer* typedCode(const Lesson& lesson, const LessonStep& step) const;
};

} // namespace ponglab
