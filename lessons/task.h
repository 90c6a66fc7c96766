// A step made ready to be shown, and the marking of answers to it.
#pragma once

#include "lessons/facts.h"

namespace ponglab {

struct Task {
    Scenario scenario; // it opens at the step's first tick
    Facts facts;       // of the run if the student changes nothing
    Value answer;      // for a choice, its index
    Vec2 origin;       // of an arrow

    Tick firstTick() const { return facts.start.state.tick; }
};

// Variant 0 has the author's numbers, and each other one a draw of its own. Throws InputError.
Task prepare(const LessonStep& step, std::uint32_t variant = 0);

// The run of a scenario that the student has changed.
Facts rerun(const LessonStep& step, const Task& task, const Scenario& changed);

struct Grade {
    bool right = false;
    std::string reason; // Markdown
};

// `given` is a choice's index, a number, a point, or an arrow.
Grade gradeAnswer(const LessonStep& step, const Task& task, const Value& given);
Grade gradeChallenge(const LessonStep& step, const Facts& facts);

// Whether an edit changes only what one of the step's controls offers.
bool isOffered(const LessonStep& step, const Scene& scene, const Edit& edit);

// The stored solution of a challenge, as edits at the step's first tick.
std::vector<Edit> solutionOf(const LessonStep& step, const Task& task);

// A number as people type it: "0,375", "3/8", "− 1 200". The unit may follow it. Throws InputError
// with what to type instead.
double parseTypedNumber(QString typed, const QString& unit = {});

} // namespace ponglab
