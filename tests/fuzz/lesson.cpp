// The input takes the place of the starter lesson's lesson.toml.
#include "lessons/check.h"
#include "lessons/library.h"
#include "lessons/task.h"

#include <QFile>
#include <QTemporaryDir>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ponglab;
    static const QTemporaryDir folder;
    if (!QFile::exists(folder.filePath("lesson.toml"))) {
        writeStarterLesson(folder.path());
    }
    QFile file(folder.filePath("lesson.toml"));
    if (!file.open(QIODevice::WriteOnly) || file.write(data, static_cast<qint64>(size)) < 0) {
        return -1;
    }
    file.close();
    try {
        Lesson lesson = loadLesson(folder.path());
        for (LessonStep& step : lesson.steps) { // long runs are slow, and find nothing more
            step.within = std::min<Tick>(step.within, 20);
            for (Until* until : {&step.start, step.runTo ? &*step.runTo : &step.start}) {
                if (Tick* ticks = std::get_if<Tick>(until)) {
                    *ticks = std::min<Tick>(*ticks, 20);
                }
            }
        }
        checkLesson(lesson);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
