#include "lessons/homework/workbook.h"

namespace ponglab {

std::string typedVersionOf(const Lesson& lesson, const LessonStep& step) {
    return lesson.hasOneScript ? sharedScriptStep : step.id;
}

std::string passedVersionOf(const Lesson& lesson, const LessonStep& step) {
    return lesson.hasOneScript ? step.id : step.id + " (passed)";
}

std::string setAsideAs(const std::string& typedStep, const ScriptLanguage& language) {
    return typedStep + " (" + std::string(language.id) + ")";
}

const HandedAnswer* Workbook::typedCode(const Lesson& lesson, const LessonStep& step) const {
    const HandedAnswer* kept = lesson.hasOneScript ? notebook.find(lesson.id, sharedScriptStep)
                                                   : notebook.find(lesson, step);
    return kept != nullptr && kept->code ? kept : nullptr;
}

std::string Workbook::codeFor(const Lesson& lesson, const LessonStep& step) const {
    const HandedAnswer* kept = typedCode(lesson, step);
    if (kept != nullptr && kept->language != step.code.language) {
        kept =
            notebook.find(lesson.id, setAsideAs(typedVersionOf(lesson, step), *step.code.language));
    }
    return kept != nullptr && kept->code ? *kept->code : step.code.starter.text;
}

std::optional<std::string> Workbook::lastPassedBefore(const Lesson& lesson,
                                                      const LessonStep& step) const {
    std::optional<std::string> code;
    for (const LessonStep& earlier : lesson.steps) {
        if (!lesson.hasOneScript || earlier.id == step.id) {
            break;
        }
        const HandedAnswer* passed = notebook.find(lesson.id, passedVersionOf(lesson, earlier));
        if (passed != nullptr && passed->code && passed->language == step.code.language) {
            code = passed->code;
        }
    }
    return code;
}

const ScriptLanguage* Workbook::languageOf(const Lesson& lesson, const LessonStep& step) const {
    const HandedAnswer* kept = typedCode(lesson, step);
    for (auto other = lesson.steps.begin(); kept == nullptr && other != lesson.steps.end();
         ++other) {
        kept = typedCode(lesson, *other);
    }
    return kept == nullptr ? nullptr : kept->language;
}

std::vector<HandedAnswer> Workbook::typing(const Lesson& lesson, const LessonStep& step,
                                           const std::string& code) const {
    const std::string key = typedVersionOf(lesson, step);
    std::vector<HandedAnswer> answers;
    if (const HandedAnswer* kept = typedCode(lesson, step);
        kept != nullptr && kept->language != step.code.language) {
        answers.push_back(*kept);
        answers.back().step = setAsideAs(key, *kept->language);
    }
    answers.push_back(
        {.lesson = lesson.id, .step = key, .code = code, .language = step.code.language});
    return answers;
}

} // namespace ponglab
