// Taking the answers out of lessons, for an assignment.
#pragma once

#include "lessons/lesson.h"

namespace ponglab {

// The lessons as students get them, each with just the files that it then needs. Throws InputError
// if one of those files still holds an answer to a code step.
std::vector<Lesson> sealLessons(const std::vector<Lesson>& lessons, const ScriptLanguage* language);

} // namespace ponglab
