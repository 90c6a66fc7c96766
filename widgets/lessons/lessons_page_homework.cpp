// The part of Lessons mode that serves a student with an assignment.
#include "widgets/export/saving.h"
#include "widgets/lessons/hand_in_dialogs.h"
#include "widgets/lessons/homework_dialogs.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/theme.h"
#include "widgets/overlays/catalog.h"

#include <QLabel>
#include <QMenu>

namespace ponglab {
namespace {

void askForAssignment(QWidget* parent, const UsePath& use) {
    askForFile(parent, QObject::tr("Open an Assignment"),
               QObject::tr("Assignments (*.toml);;All files (*)"), use);
}

std::optional<Assignment> loadOrTell(QWidget* parent, const QString& path) {
    try {
        return loadAssignment(path, overlayIds());
    } catch (const InputError& error) {
        showMessage(parent, QObject::tr("The assignment cannot be opened."),
                    QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

} // namespace

void LessonsPage::addHomeworkActions() {
    courseActions_ << menu_->addAction(tr("Open an Assi&gnment…"), this, [this] {
        askForAssignment(this, [this](const QString& path) { openAssignment(path); });
    });
    menu_->addAction(tr("Get &Work Back from a Hand-in…"), this, [this] {
        askForFile(this, tr("Open Your Hand-in"), tr("Hand-ins (*.toml);;All files (*)"),
                   [this](const QString& path) { openHandIn(path); });
    });
    handIn_ = menu_->addAction(tr("&Hand In…"), this, [this] {
        if (court() == nullptr || tutor_.mayLeave()) {
            tutor_.saveWork();
            tutor_.catchUp();
            homework_->notebook.reload();
            askToHandIn(this, *homework_);
        }
    });
    handIn_->setObjectName("hand-in");
    QAction* otherId = menu_->addAction(
        tr("Change &Id…"), this, [this] { askWhoWorksOn(homework_->assignment, {linkedFile_}); });
    QAction* close = menu_->addAction(tr("&Close the Assignment"), this, [this] {
        setHomework(nullptr);
        browse();
    });
    homeworkActions_ = {handIn_, otherId, close};
}

void LessonsPage::setHomework(std::shared_ptr<Homework> homework, const QString& linkedFile) {
    tutor_.saveWork();
    homework_ = std::move(homework);
    linkedFile_ = linkedFile;
    if (homework_) {
        unsaved_.watch(homework_);
    }
    for (QAction* action : courseActions_ + homeworkActions_) {
        action->setVisible(homeworkActions_.contains(action) == (homework_ != nullptr));
    }
    instructorMenu_->menuAction()->setVisible(!homework_);
    heading_->setText(
        homework_
            ? tr("Homework of %1: %2").arg(qs(homework_->student), qs(homework_->assignment.title))
            : tr("How collisions and game AI work"));
}

void LessonsPage::showHomework(const QString& step) {
    const std::vector<Lesson>& lessons = homework_->assignment.lessons;
    for (const Lesson& lesson : lessons) {
        for (int index = 0; index < std::ssize(lesson.steps); ++index) {
            if (step == qs(lesson.id + "/" + lesson.steps[index].id)) {
                open(lesson, index);
                return;
            }
        }
    }
    lessons.size() == 1 ? open(lessons.front()) : browse();
}

AssignmentLink LessonsPage::assignmentLink() const {
    return {linkedFile_,
            court() == nullptr ? QString() : qs(tutor_.lesson().id + "/" + tutor_.step().id)};
}

void LessonsPage::openAssignment(const QString& path, const AssignmentLink& link) {
    if (isHandInFile(path)) {
        openHandIn(path);
    } else if (const std::optional<Assignment> assignment = loadOrTell(this, path)) {
        askWhoWorksOn(*assignment, link);
    }
}

void LessonsPage::askWhoWorksOn(const Assignment& assignment, const AssignmentLink& link) {
    tutor_.saveWork();
    askWhoIsWorking(this, assignment, [this, link](std::shared_ptr<Homework> homework) {
        setHomework(std::move(homework), link.file);
        showHomework(link.step);
    });
}

void LessonsPage::openHandIn(const QString& path) {
    HandIn handIn;
    try {
        handIn = readHandIn(readWholeFile(path), path.toStdString());
        if (handIn.answers.empty()) {
            throw InputError(path.toStdString() + ": it holds no answers");
        }
    } catch (const InputError& error) {
        showMessage(this, tr("The hand-in cannot be opened."), QString::fromUtf8(error.what()));
        return;
    }
    if (homework_ && belongsTo(handIn, homework_->assignment)) {
        restoreWork(handIn, homework_->assignment, linkedFile_);
        return;
    }
    const auto useAssignment = [this, handIn](const QString& chosen) {
        const std::optional<Assignment> assignment = loadOrTell(this, chosen);
        if (assignment && belongsTo(handIn, *assignment)) {
            restoreWork(handIn, *assignment, {});
        } else if (assignment) {
            showMessage(this, tr("The hand-in is not for that assignment."),
                        tr("It answers the lesson %1.").arg(qs(handIn.answers.front().lesson)));
        }
    };
    askWhether(this,
               tr("This is the hand-in of %1. It holds the answers, but not the questions. To get "
                  "the work back, choose the assignment's file now. Or open your instructor's "
                  "link first, and then this hand-in again.")
                   .arg(qs(handIn.student)),
               tr("Choose the Assignment…"), {},
               [this, useAssignment](bool) { askForAssignment(this, useAssignment); });
}

// Under the hand-in's own id, since the numbers are drawn from that.
void LessonsPage::restoreWork(const HandIn& handIn, const Assignment& assignment,
                              const QString& linkedFile) {
    tutor_.saveWork();
    const auto homework = std::make_shared<Homework>(assignment, handIn.student, handIn.name);
    const bool isOpen = homework_ && homework_->notebook.path() == homework->notebook.path();
    const std::shared_ptr<Homework> target = isOpen ? homework_ : homework;
    unsaved_.watch(target);
    target->notebook.reload();
    askToRestore(this, handIn, target, [this, target, linkedFile, name = handIn.name] {
        if (target->name.empty()) {
            target->name = name;
        }
        setHomework(target, linkedFile);
        unsaved_.save();
        showHomework();
    });
}

} // namespace ponglab
