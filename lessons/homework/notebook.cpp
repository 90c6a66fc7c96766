#include "lessons/homework/notebook.h"

#include "lessons/library.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace ponglab {
namespace {

// Not the questions, so that the work carries over to a corrected assignment.
std::string notebookName(const Assignment& assignment, const std::string& student) {
    std::string name = "homework\n" + normalizedId(student);
    for (const Lesson& lesson : assignment.lessons) {
        name += "\n" + lesson.id;
    }
    return name;
}

} // namespace

std::string passedVersionOf(const Lesson& lesson, const LessonStep& step) {
    return lesson.hasOneScript ? step.id : step.id + " (passed)";
}

Notebook::Notebook(const std::string& name) {
    if (!name.empty()) {
        const QByteArray hash =
            QCryptographicHash::hash(QByteArray::fromStdString(name), QCryptographicHash::Sha256);
        path_ = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/work/" +
                hash.toHex().left(16) + ".toml";
        read();
    }
}

void Notebook::read() {
    try {
        if (QFile::exists(path_)) {
            answers_ = readHandIn(readWholeFile(path_), path_.toStdString()).answers;
        }
    } catch (const InputError&) { // it may still hold code that a person can rescue
        QFile::rename(path_,
                      QString("%1.damaged-%2").arg(path_).arg(QDateTime::currentSecsSinceEpoch()));
    }
}

const HandedAnswer* Notebook::find(const std::string& lesson, const std::string& step) const {
    const auto found = std::ranges::find_if(answers_, [&](const HandedAnswer& each) {
        return each.lesson == lesson && each.step == step;
    });
    return found == answers_.end() ? nullptr : &*found;
}

const HandedAnswer* Notebook::find(const Lesson& lesson, const LessonStep& step) const {
    for (const std::string& name : namesOf(lesson, step)) {
        if (const HandedAnswer* found = find(lesson.id, name)) {
            return found;
        }
    }
    return nullptr;
}

bool Notebook::put(const HandedAnswer& answer) {
    if (saved_) {
        read(); // another window may have added to it
    }
    std::erase_if(answers_, [&](const HandedAnswer& each) {
        return each.lesson == answer.lesson && each.step == answer.step;
    });
    answers_.push_back(answer);
    if (path_.isEmpty()) {
        return true;
    }
    QSaveFile file(path_);
    saved_ = QDir().mkpath(QFileInfo(path_).path()) && file.open(QIODevice::WriteOnly) &&
             file.write(QByteArray::fromStdString(writeHandIn({.answers = answers_}))) >= 0 &&
             file.flush() && file.commit();
    return saved_;
}

Homework::Homework(Assignment given, std::string id, std::string fullName)
    : assignment(std::move(given)), student(std::move(id)), name(std::move(fullName)),
      notebook(notebookName(assignment, student)) {}

bool isAnswered(const Homework& homework, const Lesson& lesson, const LessonStep& step) {
    const HandedAnswer* answer = homework.notebook.find(lesson, step);
    return answer != nullptr && (answer->value || !step.isPrediction());
}

bool isFinished(const Homework& homework, const Lesson& lesson, const LessonStep& step) {
    if (!isAnswered(homework, lesson, step)) {
        return false;
    }
    const HandedAnswer& answer = *homework.notebook.find(lesson, step);
    if (step.kind == StepKind::Code) {
        const HandedAnswer* passed =
            homework.notebook.find(lesson.id, passedVersionOf(lesson, step));
        return passed != nullptr && passed->code == answer.code;
    }
    if (step.kind != StepKind::Challenge) {
        return true;
    }
    try {
        const Task task = taskFor(homework.student, step);
        return gradeChallenge(step, rerun(step, task, withEdits(task, editsOf(step, task, answer))))
            .right;
    } catch (const InputError&) {
        return false; // the settings no longer fit the step
    }
}

HandIn handInOf(const Homework& homework) {
    HandIn handIn{homework.student, homework.name, fingerprintOf(homework.assignment.lessons)};
    for (const Lesson& lesson : homework.assignment.lessons) {
        for (const LessonStep& step : lesson.steps) {
            const HandedAnswer* answer =
                isAnswered(homework, lesson, step) ? homework.notebook.find(lesson, step) : nullptr;
            if (answer == nullptr && step.kind == StepKind::Code) {
                answer = homework.notebook.find(lesson.id, sharedScriptStep);
            }
            if (answer != nullptr && (step.kind != StepKind::Read || step.points > 0)) {
                handIn.answers.push_back(*answer);
                handIn.answers.back().step = step.id;
            }
        }
    }
    return handIn;
}

} // namespace ponglab
