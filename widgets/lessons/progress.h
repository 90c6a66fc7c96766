// How far the student has come. It is kept by the lesson's folder name and the step's id.
#pragma once

#include "lessons/lesson.h"

namespace ponglab {

struct StepProgress {
    bool solved = false; // or, for a step that asks nothing, read
    bool shown = false;  // the student had the answer shown before solving it
    int wrongTries = 0;

    bool done() const { return solved || shown; }
};

StepProgress progressOf(const Lesson& lesson, const LessonStep& step);
int stepsDone(const Lesson& lesson);

// False if the disk refused.
bool saveProgress(const Lesson& lesson, const LessonStep& step, const StepProgress& progress);
bool resetProgress();

// A row for each step.
QByteArray progressCsv(const std::vector<Lesson>& lessons);

} // namespace ponglab
