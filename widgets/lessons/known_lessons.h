#pragma once

#include "lessons/lesson.h"

namespace ponglab {

// The course, then the lessons that were opened from disk.
std::vector<Lesson> loadKnownLessons();
void rememberLessonFolder(const QString& folder);

} // namespace ponglab
