// Tells when one of the files that a lesson was made from has changed.
#pragma once

#include "lessons/lesson.h"
#include "widgets/code/file_watcher.h"

namespace ponglab {

class LessonWatcher : public QObject {
    Q_OBJECT

public:
    LessonWatcher();

    // Null for none.
    void watch(const Lesson* lesson);

signals:
    void reloaded(const ponglab::Lesson& lesson);
    void broke(const QString& problem);

private:
    void look();

    FileWatcher files_;
    QTimer retry_; // while the lesson is broken, nothing tells which file would mend it
    QString folder_;
    FileMap seen_;
    QString problem_;
};

} // namespace ponglab
