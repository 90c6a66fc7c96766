// A step's words and code in each language that it offers.
#pragma once

#include "lessons/lesson.h"

namespace ponglab {

// The step as it is, if it has no such version.
LessonStep inLanguage(LessonStep step, const ScriptLanguage& language);

bool offersLanguage(const LessonStep& step, const ScriptLanguage& language);

} // namespace ponglab
