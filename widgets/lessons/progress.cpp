#include "widgets/lessons/progress.h"

#include "core/files/csv.h"
#include "lessons/library.h"
#include "widgets/session/store.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QUrl>

#include <fmt/format.h>

namespace ponglab {
namespace {

QString escaped(const std::string& id) {
    return QString::fromLatin1(QUrl::toPercentEncoding(QString::fromStdString(id)));
}

// A step that is renamed is still known by its text, if no other step has that.
QStringList keysOf(const Lesson& lesson, const LessonStep& step) {
    QStringList keys;
    std::ranges::transform(namesOf(lesson, step), std::back_inserter(keys), escaped);
    const auto hasSameText = [&](const LessonStep& other) {
        return other.text.text == step.text.text;
    };
    if (std::ranges::count_if(lesson.steps, hasSameText) == 1) {
        keys << "@" + QCryptographicHash::hash(QByteArray::fromStdString(step.text.text),
                                               QCryptographicHash::Sha256)
                          .toHex()
                          .left(12);
    }
    return keys;
}

// Format 1 kept progress under the folder's name alone. That is read, and never written.
StepProgress readProgress(const QString& name, const Lesson& lesson, const LessonStep& step) {
    const Store store = Store::forProgress();
    for (const QString& group : {name, escaped(lesson.id)}) {
        for (const QString& key : keysOf(lesson, step)) {
            const auto read = [&](const char* field) {
                return store.read(QString("%1/%2/%3").arg(group, key, field), 0, 1'000'000)
                    .value_or(0);
            };
            if (const StepProgress found{read("solved") > 0, read("shown") > 0, read("wrong")};
                found.done() || found.wrongTries > 0) {
                return found;
            }
        }
    }
    return {};
}

} // namespace

QString storedNameOf(const Lesson& lesson) {
    const QString name = escaped(lesson.id);
    if (lesson.isInCourse()) {
        return name + "@course";
    }
    const QString folder = QFileInfo(lesson.folder).canonicalFilePath();
    const QString key = "lessons/owners/" + name;
    QStringList owners = QSettings().value(key).toStringList();
    qsizetype slot = owners.indexOf(folder.isEmpty() ? lesson.folder : folder);
    if (slot < 0) {
        slot = std::ranges::find_if_not(
                   owners,
                   [](const QString& owner) { return QFile::exists(owner + "/lesson.toml"); }) -
               owners.begin();
        owners.resize(std::max(owners.size(), slot + 1));
        owners[slot] = folder.isEmpty() ? lesson.folder : folder;
        QSettings().setValue(key, owners);
    }
    return name + "@" + QString::number(slot);
}

StepProgress progressOf(const Lesson& lesson, const LessonStep& step) {
    return readProgress(storedNameOf(lesson), lesson, step);
}

std::vector<StepProgress> progressOf(const Lesson& lesson) {
    const QString name = storedNameOf(lesson);
    std::vector<StepProgress> all;
    std::ranges::transform(lesson.steps, std::back_inserter(all), [&](const LessonStep& step) {
        return readProgress(name, lesson, step);
    });
    return all;
}

bool saveProgress(const Lesson& lesson, const LessonStep& step, const StepProgress& progress) {
    const QStringList keys = keysOf(lesson, step);
    std::map<QString, int> values;
    for (const QString& key :
         {keys.first(), keys.last().startsWith('@') ? keys.last() : keys.first()}) {
        const QString group = storedNameOf(lesson) + "/" + key;
        values[group + "/solved"] = progress.solved ? 1 : 0;
        values[group + "/shown"] = progress.shown ? 1 : 0;
        values[group + "/wrong"] = progress.wrongTries;
    }
    return Store::forProgress().write(values);
}

bool resetProgress() {
    return Store::forProgress().clear();
}

QByteArray progressCsv(const std::vector<Lesson>& lessons) {
    // The byte order mark makes a spreadsheet read the titles as UTF-8.
    std::string table =
        "\uFEFFlesson,lesson_title,step,step_title,kind,result,wrong_tries,folder\n";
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
                fmt::format("{},{},{},{},{},{},{},{}\n", csvText(lesson.id), csvText(lesson.title),
                            ++number, csvText(step.title), stepKindIds[static_cast<int>(step.kind)],
                            result, progress.wrongTries,
                            csvText(lesson.isInCourse() ? "" : lesson.folder.toStdString()));
        }
    }
    return QByteArray::fromStdString(table);
}

} // namespace ponglab
