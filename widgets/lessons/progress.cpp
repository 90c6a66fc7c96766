#include "widgets/lessons/progress.h"

#include "core/files/csv.h"
#include "widgets/session/store.h"

#include <QUrl>

#include <fmt/format.h>

namespace ponglab {
namespace {

QString keyOf(const Lesson& lesson, const LessonStep& step, const char* field) {
    const auto escaped = [](const std::string& id) {
        return QString::fromLatin1(QUrl::toPercentEncoding(QString::fromStdString(id)));
    };
    return QString("%1/%2/%3").arg(escaped(lesson.id), escaped(step.id), field);
}

} // namespace

StepProgress progressOf(const Lesson& lesson, const LessonStep& step) {
    const auto read = [&](const char* field) {
        return Store::forProgress().read(keyOf(lesson, step, field), 0, 1'000'000).value_or(0);
    };
    return {read("solved") > 0, read("shown") > 0, read("wrong")};
}

int stepsDone(const Lesson& lesson) {
    return static_cast<int>(std::ranges::count_if(
        lesson.steps, [&](const LessonStep& step) { return progressOf(lesson, step).done(); }));
}

bool saveProgress(const Lesson& lesson, const LessonStep& step, const StepProgress& progress) {
    const StepProgress before = progressOf(lesson, step);
    const auto write = [&](const char* field, int old, int value) {
        return old == value || Store::forProgress().write(keyOf(lesson, step, field), value);
    };
    return write("solved", before.solved ? 1 : 0, progress.solved ? 1 : 0) &&
           write("shown", before.shown ? 1 : 0, progress.shown ? 1 : 0) &&
           write("wrong", before.wrongTries, progress.wrongTries);
}

bool resetProgress() {
    return Store::forProgress().clear();
}

QByteArray progressCsv(const std::vector<Lesson>& lessons) {
    // The byte order mark makes a spreadsheet read the titles as UTF-8.
    std::string table = "\uFEFFlesson,lesson_title,step,step_title,kind,result,wrong_tries\n";
    for (const Lesson& lesson : lessons) {
        int number = 0;
        for (const LessonStep& step : lesson.steps) {
            const StepProgress progress = progressOf(lesson, step);
            const char* result = !progress.done()              ? "not done"
                                 : step.kind == StepKind::Read ? "read"
                                 : !progress.solved            ? "shown"
                                 : progress.shown              ? "solved after shown"
                                                               : "solved";
            table +=
                fmt::format("{},{},{},{},{},{},{}\n", csvText(lesson.id), csvText(lesson.title),
                            ++number, csvText(step.title), stepKindIds[static_cast<int>(step.kind)],
                            result, progress.wrongTries);
        }
    }
    return QByteArray::fromStdString(table);
}

} // namespace ponglab
