#include "widgets/lessons/lesson_watcher.h"

#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "widgets/overlays/catalog.h"

#include <QDir>

namespace ponglab {

LessonWatcher::LessonWatcher() {
    retry_.setInterval(500);
    connect(&files_, &FileWatcher::touched, this, &LessonWatcher::look);
    connect(&retry_, &QTimer::timeout, this, &LessonWatcher::look);
}

void LessonWatcher::watch(const Lesson* lesson) {
    const bool isOnDisk = lesson != nullptr && !lesson->isInCourse() && !lesson->folder.isEmpty();
    folder_ = isOnDisk ? lesson->folder : QString();
    seen_ = isOnDisk ? lesson->files : FileMap{};
    problem_.clear();
    retry_.stop();
    // The folder's own parent is watched with it, and sees it replaced.
    QStringList paths = isOnDisk ? QStringList{folder_} : QStringList{};
    for (const auto& [name, bytes] : seen_) {
        paths << QDir(folder_).filePath(name);
    }
    files_.watch({});
    files_.watch(paths);
}

// An editor's swap file touches the folder too, but leaves the lesson's own files as they were.
void LessonWatcher::look() {
    if (folder_.isEmpty()) {
        return;
    }
    try {
        const Lesson lesson = loadLesson(folder_, overlayIds());
        if (lesson.files != seen_ || !problem_.isEmpty()) {
            watch(&lesson);
            emit reloaded(lesson);
        }
    } catch (const InputError& error) {
        retry_.start();
        if (std::exchange(problem_, QString::fromUtf8(error.what())) !=
            QString::fromUtf8(error.what())) {
            emit broke(problem_);
        }
    }
}

} // namespace ponglab
