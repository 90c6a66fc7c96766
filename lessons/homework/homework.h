// One student's work on an assignment.
//
// Each version of an assignment has a notebook of its own, so that none overwrites another's. A
// corrected assignment starts with a copy of the answers to the questions that it still asks.
#pragma once

#include "lessons/homework/assignment.h"
#include "lessons/homework/workbook.h"

namespace ponglab {

class Homework final : public Workbook {
public:
    Homework(Assignment given, std::string id, std::string fullName);

    Task taskOf(const LessonStep& step, std::uint32_t variant) const override;
    bool isDone(const Lesson& lesson, const LessonStep& step) const override;
    const HandedAnswer* earlierAnswer(const Lesson& lesson, const LessonStep& step) const override;
    void keepAttempt(const HandedAnswer& answer) override;
    void keepSolution(const HandedAnswer& answer) override { keepAttempt(answer); }
    void keepCode(const Lesson& lesson, const LessonStep& step, const std::string& code) override;
    bool record(const Lesson& lesson, const LessonStep& step, Result result) override;
    std::optional<Rescue> rescue() const override;

    Assignment assignment;
    std::string student;
    std::string name;

private:
    void carryOver(const Notebook& earlier);
};

// Answered, and not with settings or code that the student can see to fall short.
bool isFinished(const Homework& homework, const Lesson& lesson, const LessonStep& step);
// With one script, each step gets the last version that passed it, or else the present one.
HandIn handInOf(const Homework& homework);
std::string handInName(const Homework& homework);

// The titles of the steps that have one answer here and another in the hand-in.
std::vector<std::string> stepsThatDiffer(const Homework& homework, const HandIn& handIn);
// Takes a hand-in's answers back, in place of those here or only where there are none. Returns
// for how many steps the hand-in has one. Throws InputError if its code cannot be run.
int restoreFrom(const HandIn& handIn, Homework& homework, bool replace);

} // namespace ponglab
