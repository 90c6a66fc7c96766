// How far the student has come in each step.
#pragma once

#include "lessons/lesson.h"

namespace ponglab {

struct StepProgress {
    bool solved = false; // or, for a step that asks nothing, read
    bool shown = false;  // the student had the answer shown before solving it
    int wrongTries = 0;

    bool done() const { return solved || shown; }
};

// What a lesson's progress and work are kept under: "walls@course", or "intro@0" and "intro@1" for
// two folders of one name. A folder that has moved keeps its number.
QString storedNameOf(const Lesson& lesson);

std::vector<StepProgress> progressOf(const Lesson& lesson);
StepProgress progressOf(const Lesson& lesson, const LessonStep& step);
// False if the disk refused.
bool saveProgress(const Lesson& lesson, const LessonStep& step, const StepProgress& progress);
bool resetProgress();

// A row for each step.
QByteArray progressCsv(const std::vector<Lesson>& lessons);

} // namespace ponglab
