#include "lessons/check.h"

#include "lessons/expression.h"
#include "lessons/links.h"
#include "lessons/task.h"

#include <fmt/format.h>

#include <set>

namespace ponglab {
namespace {

constexpr std::uint32_t variantsTried = 40;

void checkProse(const LocatedText& prose, const Facts& facts) {
    fillIn(prose, facts);
    const std::string opening = fmt::format("]({}", courtScheme);
    for (std::size_t at = prose.text.find(opening); at != std::string::npos;
         at = prose.text.find(opening, at + 1)) {
        const std::size_t from = at + opening.size();
        blaming(placeWithin(prose, at), [&] {
            linkTarget(prose.text.substr(from, prose.text.find(')', from) - from), facts.start,
                       &facts);
        });
    }
}

StepReport checkChallenge(const LessonStep& step, const Task& task) {
    Scenario solved = task.scenario;
    const std::vector<Edit> edits = solutionOf(step, task);
    solved.edits.insert(std::ranges::upper_bound(solved.edits, task.firstTick(), {}, &Edit::tick),
                        edits.begin(), edits.end());
    const Facts facts = rerun(step, task, solved);
    for (const Aim& aim : step.aims) {
        if (!holds(aim.check, facts)) {
            return {false, fmt::format("{}: the solution does not meet {}", aim.check.place,
                                       aim.check.text)};
        }
    }
    if (gradeChallenge(step, task.facts).right) {
        return {false, step.place + ": doing nothing already meets the goals"};
    }
    checkProse(step.reveal, facts);
    return {true, "the solution meets the goals, and doing nothing does not"};
}

StepReport checkPrediction(const LessonStep& step, const Task& task) {
    checkProse(step.reveal, task.facts);
    checkProse(step.reason, task.facts);
    if (step.kind == StepKind::Choice) {
        for (int index = 0; index < std::ssize(step.options); ++index) {
            fillIn(step.options[index].text, task.facts);
            checkProse(step.options[index].reason, task.facts);
            if (const Grade grade = gradeAnswer(step, task, static_cast<double>(index));
                !grade.right && grade.reason.empty()) {
                return {false, step.options[index].text.place + ": a wrong choice needs a reason"};
            }
        }
        return {true, "the answer is: " +
                          fillIn(step.options[static_cast<int>(std::get<double>(task.answer))].text,
                                 task.facts)};
    }
    for (const Mistake& mistake : step.mistakes) {
        checkProse(mistake.reason, task.facts);
        if (const Value wrong = evaluate(mistake.answer, task.facts);
            wrong.index() != task.answer.index() || gradeAnswer(step, task, wrong).right) {
            return {false, fmt::format("{}: {} cannot be told from the right answer",
                                       mistake.answer.place, showValue(wrong))};
        }
    }
    return {true, "the answer is " + showValue(task.answer)};
}

StepReport checkStep(const LessonStep& step, const Task& task) {
    checkProse(step.text, task.facts);
    checkProse(step.hint, task.facts);
    if (step.kind == StepKind::Read) {
        return {true,
                fmt::format("runs from tick {} to {}", task.firstTick(), task.facts.stopTick)};
    }
    return step.kind == StepKind::Challenge ? checkChallenge(step, task)
                                            : checkPrediction(step, task);
}

} // namespace

std::vector<StepReport> checkLesson(const Lesson& lesson) {
    std::vector<StepReport> reports;
    for (const LessonStep& step : lesson.steps) {
        StepReport report = checkStep(step, prepare(step));
        std::set<std::string> answers;
        for (std::uint32_t variant = 1;
             variant <= variantsTried && report.passed && !step.variations.empty(); ++variant) {
            const Task task = prepare(step, variant);
            answers.insert(showValue(task.answer));
            if (const StepReport varied = checkStep(step, task); !varied.passed) {
                report = {false, varied.line + " with new numbers"};
            }
        }
        if (report.passed && answers.size() == 1) {
            report = {false, step.place + ": new numbers never change the answer"};
        }
        report.line = fmt::format("{} ({}): {}", step.title,
                                  stepKindIds[static_cast<int>(step.kind)], report.line);
        reports.push_back(std::move(report));
    }
    return reports;
}

} // namespace ponglab
