#include "widgets/lessons/practice.h"

#include "widgets/lessons/progress.h"
#include "widgets/look/theme.h"

namespace ponglab {
namespace {

std::string projectedVersionOf(const Lesson& lesson, const LessonStep& step) {
    const std::string key = typedVersionOf(lesson, step) + " (projector)";
    return step.code.language == &originalLanguage() ? key : setAsideAs(key, *step.code.language);
}

// Apart from the answer that solved the step, which a later attempt must not replace.
std::string attemptAt(const std::string& step) {
    return step + " (attempt)";
}

} // namespace

Practice::Practice(const Lesson& lesson, bool projecting)
    : Workbook(notebookPath(storedNameOf(lesson).toStdString())), projecting_(projecting),
      keepsCodeApart_(projecting) {}

void Practice::setProjecting(bool projecting) {
    projecting_ = projecting;
    keepsCodeApart_ = keepsCodeApart_ && projecting;
}

Task Practice::taskOf(const LessonStep& step, std::uint32_t variant) const {
    return prepare(step, variant);
}

bool Practice::isDone(const Lesson& lesson, const LessonStep& step) const {
    return !projecting_ && progressOf(lesson, step).solved;
}

const HandedAnswer* Practice::earlierAnswer(const Lesson& lesson, const LessonStep& step) const {
    return projecting_            ? nullptr
           : isDone(lesson, step) ? notebook.find(lesson, step)
                                  : notebook.find(lesson.id, attemptAt(step.id));
}

void Practice::keepAttempt(const HandedAnswer& answer) {
    if (!projecting_) {
        HandedAnswer attempt = answer;
        attempt.step = attemptAt(answer.step);
        notebook.put(attempt);
    }
}

std::string Practice::codeFor(const Lesson& lesson, const LessonStep& step) const {
    if (!keepsCodeApart_ && typedCode(lesson, step) != nullptr) {
        return Workbook::codeFor(lesson, step);
    }
    const HandedAnswer* projected = notebook.find(lesson.id, projectedVersionOf(lesson, step));
    return projected != nullptr && projected->code ? *projected->code : step.code.starter.text;
}

void Practice::keepSolution(const HandedAnswer& answer) {
    if (!projecting_) {
        notebook.put(answer);
    }
}

void Practice::keepCode(const Lesson& lesson, const LessonStep& step, const std::string& code) {
    if (keepsCodeApart_) {
        notebook.put({.lesson = lesson.id,
                      .step = projectedVersionOf(lesson, step),
                      .code = code,
                      .language = step.code.language});
        return;
    }
    for (const HandedAnswer& answer : typing(lesson, step, code)) {
        notebook.put(answer);
    }
}

bool Practice::record(const Lesson& lesson, const LessonStep& step, Result result) {
    StepProgress progress = progressOf(lesson, step);
    if (projecting_ || progress.solved) { // playing on with a solved step does not count against it
        return true;
    }
    progress.solved = result == Result::Solved;
    progress.shown = progress.shown || result == Result::Shown;
    progress.wrongTries += result == Result::Wrong ? 1 : 0;
    return saveProgress(lesson, step, progress);
}

std::optional<Workbook::Rescue> Practice::rescue() const {
    std::optional<Rescue> rescue;
    for (const HandedAnswer& answer : notebook.unsaved()) {
        if (!answer.code) {
            continue;
        }
        if (!rescue) {
            rescue = {answer.lesson, qs(answer.language->extension), *answer.code};
        } else if (rescue->text.find(*answer.code) == std::string::npos) {
            rescue->text += "\n" + std::string(answer.language->commentSign) +
                            " Another step's code\n" + *answer.code;
        }
    }
    return rescue;
}

} // namespace ponglab
