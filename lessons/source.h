// Where a lesson's files come from: its folder, or an assignment that holds them.
#pragma once

#include "lessons/lesson.h"

namespace ponglab {

struct LessonSource {
    QString folder;
    FileMap files; // these come before the folder's, which are added as they are read
    bool sealed = false;
    std::string assignment;                   // the file that holds them, if one does
    const ScriptLanguage* language = nullptr; // if the lesson is fixed to one

    // Throws InputError.
    const QByteArray& read(const QString& name);
    bool has(const QString& name);
    Origin origin() const;
    std::string pathOf(const QString& name) const;
};

// Given the overlays' ids, it checks those too. Throws InputError.
Lesson readLesson(LessonSource source, const std::vector<std::string>& overlayIds = {});

} // namespace ponglab
