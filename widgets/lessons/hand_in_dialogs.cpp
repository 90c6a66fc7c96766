#include "widgets/lessons/hand_in_dialogs.h"

#include "widgets/export/saving.h"
#include "widgets/lessons/homework_dialogs.h"
#include "widgets/look/theme.h"

#include <QWidget>

namespace ponglab {
namespace {

QString bulletsOf(const QStringList& titles) {
    return "\n• " + titles.mid(0, 6).join("\n• ") + (titles.size() > 6 ? "\n…" : "");
}

void restoreAndTell(QWidget* parent, const HandIn& handIn, Homework& homework, bool replace,
                    const Next& restored) {
    int found = 0;
    try {
        found = restoreFrom(handIn, homework, replace);
    } catch (const InputError& error) {
        showMessage(parent, QObject::tr("Not all of the work is back. Keep the hand-in."),
                    QString::fromUtf8(error.what()));
        return;
    }
    restored();
    QStringList details{QObject::tr("Steps with an answer in the hand-in: %1.").arg(found)};
    std::ranges::transform(handIn.problems, std::back_inserter(details), qs);
    showMessage(parent, QObject::tr("The work of %1 is back.").arg(qs(handIn.student)),
                details.mid(0, 6).join("\n\n"));
}

} // namespace

void askToHandIn(QWidget* parent, const Homework& homework) {
    QStringList open;
    for (const Lesson& lesson : homework.assignment.lessons) {
        for (const LessonStep& step : lesson.steps) {
            if (step.points > 0 && !isFinished(homework, lesson, step)) {
                open << qs(step.title);
            }
        }
    }
    const QString details =
        open.isEmpty() ? QObject::tr("Every step has an answer.")
                       : QObject::tr("These steps have no answer, or have not passed their "
                                     "check. You can go on, and hand in again.%1")
                             .arg(bulletsOf(open));
    askAndSave(
        parent, asFileName(handInName(homework)), {"toml"},
        [handIn = handInOf(homework)](const QString&) {
            return QByteArray::fromStdString(writeHandIn(handIn));
        },
        QObject::tr("Hand In"),
        [parent, details] {
            showMessage(
                parent,
                QObject::tr(
                    "Your hand-in is written. Now send that file to your instructor, or upload "
                    "it to the course's site."),
                details);
        });
}

bool belongsTo(const HandIn& handIn, const Assignment& assignment) {
    return std::ranges::any_of(handIn.answers, [&](const HandedAnswer& answer) {
        return answer.lesson.empty() ||
               std::ranges::count(assignment.lessons, answer.lesson, &Lesson::id) > 0;
    });
}

void askToRestore(QWidget* parent, const HandIn& handIn, const std::shared_ptr<Homework>& homework,
                  const Next& restored) {
    const auto restore = [parent, handIn, homework, restored](bool replace) {
        restoreAndTell(parent, handIn, *homework, replace, restored);
    };
    const auto askAboutDifferences = [parent, handIn, homework, restore] {
        QStringList titles;
        std::ranges::transform(stepsThatDiffer(*homework, handIn), std::back_inserter(titles), qs);
        if (titles.isEmpty()) {
            restore(false);
            return;
        }
        askWhether(parent,
                   QObject::tr("For these steps, the hand-in has one answer and this computer has "
                               "another. Which do you want?%1")
                       .arg(bulletsOf(titles)),
                   QObject::tr("The Hand-in's"), QObject::tr("This Computer's"), restore);
    };
    if (handIn.fingerprint.empty() ||
        handIn.fingerprint == fingerprintOf(homework->assignment.lessons)) {
        askAboutDifferences();
        return;
    }
    askWhether(parent,
               QObject::tr("This hand-in was written for another assignment than “%1”, or for "
                           "another version of it. Its answers may not fit these questions.")
                   .arg(qs(homework->assignment.title)),
               QObject::tr("Use Them Anyway"), {},
               [askAboutDifferences](bool) { askAboutDifferences(); });
}

} // namespace ponglab
