#include "widgets/lessons/known_lessons.h"

#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "widgets/overlays/catalog.h"

#include <QFileInfo>
#include <QSettings>

namespace ponglab {
namespace {

constexpr int maxOwnLessons = 30;

QStringList ownFolders() {
    return QSettings().value("lessons/folders").toStringList();
}

} // namespace

std::vector<Lesson> loadKnownLessons() {
    static const std::vector<Lesson> course = loadCourse();
    std::vector<Lesson> lessons = course;
    QSet<QString> seen;
    for (const QString& folder : ownFolders()) {
        try {
            if (const QString real = QFileInfo(folder).canonicalFilePath(); !seen.contains(real)) {
                seen << real;
                lessons.push_back(loadLesson(folder, overlayIds()));
            }
        } catch (const InputError&) {
            continue; // moved or broken since; opening it by name says which
        }
    }
    return lessons;
}

void rememberLessonFolder(const QString& folder) {
    QStringList folders = QStringList{folder} + ownFolders();
    folders.removeDuplicates();
    QSettings().setValue("lessons/folders", folders.mid(0, maxOwnLessons));
}

} // namespace ponglab
