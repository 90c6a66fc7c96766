#include "widgets/lessons/lesson_browser.h"

#include "lessons/route.h"
#include "widgets/lessons/lesson_card.h"
#include "widgets/lessons/progress.h"
#include "widgets/look/keyboard.h"
#include "widgets/look/theme.h"
#include "widgets/platform/file_choosers.h"

#include <QDir>
#include <QKeyEvent>

namespace ponglab {
namespace {

// A step counts once it is solved. Having its answer shown is not enough.
std::pair<int, QString> standingIn(const Lesson& lesson, const Homework* homework) {
    const auto steps = std::ssize(lesson.steps);
    if (homework != nullptr) {
        const auto done = std::ranges::count_if(lesson.steps, [&](const LessonStep& step) {
            return step.points > 0 && homework->isDone(lesson, step);
        });
        const auto graded = std::ranges::count_if(
            lesson.steps, [](const LessonStep& step) { return step.points > 0; });
        return {graded == 0 ? steps : steps * done / graded,
                QObject::tr("%1 of %2 graded steps answered").arg(done).arg(graded)};
    }
    const std::vector<StepProgress> progress = progressOf(lesson);
    const auto solved = std::ranges::count_if(progress, &StepProgress::solved);
    const auto shown = std::ranges::count_if(progress, &StepProgress::done) - solved;
    if (solved + shown == 0) {
        return {};
    }
    return {solved, solved == steps ? QObject::tr("✓ done")
                                    : QObject::tr("%1 of %2 done").arg(solved).arg(steps) +
                                          (shown > 0 ? QObject::tr(" · %1 shown").arg(shown) : "")};
}

const RouteStop* stopOf(const Lesson& lesson) {
    const auto found = std::ranges::find(route(), lesson.id, &RouteStop::lesson);
    return lesson.isInCourse() && found != route().end() ? &*found : nullptr;
}

// Their numbers, and the same with their titles.
std::pair<QString, QString> neededBy(const RouteStop& stop, const std::vector<Lesson>& lessons) {
    QStringList numbers;
    QStringList titles;
    for (const Lesson& lesson : lessons) {
        if (lesson.isInCourse() && needsOf(stop).contains(qs(lesson.id))) {
            numbers << QString::number(lesson.order);
            titles << QString("%1. %2").arg(numbers.last(), qs(lesson.title));
        }
    }
    if (numbers.isEmpty()) {
        return {};
    }
    return {QObject::tr("needs %1").arg(numbers.join(", ")),
            QObject::tr("Take these first: %1").arg(titles.join("; "))};
}

QListWidgetItem* cardOf(const std::vector<Lesson>& lessons, int index, const Homework* homework) {
    const Lesson& lesson = lessons[index];
    const RouteStop* stop = stopOf(lesson);
    const QString number = lesson.isInCourse() ? QString("%1. ").arg(lesson.order) : QString();
    const auto [done, standing] = standingIn(lesson, homework);
    const auto [needs, neededTitles] = stop != nullptr && standing.isEmpty()
                                           ? neededBy(*stop, lessons)
                                           : std::pair<QString, QString>();
    QStringList facts{QObject::tr("%1 min").arg(lesson.minutes), needs, standing};
    facts.removeAll(QString());
    const bool isOwn = !lesson.isInCourse() && homework == nullptr;
    auto* card = new QListWidgetItem(number + qs(lesson.title));
    card->setToolTip(
        QString("<p>%1</p><p>%2</p>")
            .arg(qs(lesson.summary).toHtmlEscaped(),
                 (isOwn ? QDir::toNativeSeparators(withPlainPaths(lesson.folder)) : neededTitles)
                     .toHtmlEscaped()));
    card->setData(CardLesson, index);
    card->setData(CardSummary, qs(lesson.summary));
    card->setData(CardFacts, facts.join(" · "));
    card->setData(CardShare, done / static_cast<double>(lesson.steps.size()));
    card->setData(CardPicture, thumbnailOf(lesson));
    card->setData(Qt::AccessibleDescriptionRole, qs(lesson.summary) + " " + facts.join(" · "));
    return card;
}

LessonBrowser::Suggestion suggest(const std::vector<Lesson>& lessons,
                                  const std::vector<int>& shown) {
    LessonBrowser::Suggestion found;
    bool foundIsBegun = false;
    for (const int index : shown) {
        const auto done = std::ranges::count_if(progressOf(lessons[index]), &StepProgress::done);
        found.isFirstVisit = found.isFirstVisit && done == 0;
        if (done < std::ssize(lessons[index].steps) &&
            (found.lesson == nobody || (done > 0 && !foundIsBegun))) {
            found.lesson = index;
            foundIsBegun = done > 0;
        }
    }
    return found;
}

} // namespace

LessonBrowser::LessonBrowser() {
    setAccessibleName(tr("Lessons"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setItemDelegate(new CardPainter(this));
    const auto choose = [this](const QModelIndex& index) {
        if (const QVariant lesson = index.data(CardLesson); lesson.isValid()) {
            emit chosen(lesson.toInt());
        }
    };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

void LessonBrowser::addHeading(const QString& text) {
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
}

void LessonBrowser::showLessons(const std::vector<Lesson>& lessons, const Homework* homework,
                                bool shortPathOnly) {
    const int current = currentItem() == nullptr ? 0 : currentItem()->data(CardLesson).toInt();
    clear();
    std::vector<int> shown;
    int units = 0;
    for (int index = 0; index < std::ssize(lessons); ++index) {
        const RouteStop* stop = stopOf(lessons[index]);
        if (homework == nullptr && shortPathOnly) {
            if (stop == nullptr || !stop->isOnShortPath) {
                continue;
            }
        } else if (stop != nullptr && stop->opensUnit != nullptr) {
            addHeading(tr("Unit %1: %2").arg(++units).arg(QObject::tr(stop->opensUnit)));
        } else if (stop == nullptr && index > 0 && lessons[index - 1].isInCourse()) {
            addHeading(tr("Lessons from your own folders"));
        }
        addItem(cardOf(lessons, index, homework));
        shown.push_back(index);
        if (index == current || shown.size() == 1) {
            setCurrentRow(count() - 1);
        }
    }
    suggestion_ = homework == nullptr ? suggest(lessons, shown) : Suggestion{};
}

// A list passes Enter on, and it would then press a button of the lesson that it has just opened.
void LessonBrowser::keyPressEvent(QKeyEvent* event) {
    QListWidget::keyPressEvent(event);
    event->setAccepted(event->isAccepted() || isEnter(*event));
}

} // namespace ponglab
