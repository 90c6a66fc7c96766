#include "widgets/lessons/class_tables.h"

#include "widgets/look/theme.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QTreeWidget>

#include <numeric>

namespace ponglab {
namespace {

enum Column : std::uint8_t { Student, Name, Score, File, Problems, FirstStep };

QString asTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString shortNameOf(const Gradebook& book, int step) {
    QStringList lessons;
    for (const GradedStep& each : book.steps) {
        lessons << qs(each.lesson);
    }
    lessons.removeDuplicates();
    const GradedStep& graded = book.steps[step];
    return (lessons.size() > 1 ? QString::number(lessons.indexOf(qs(graded.lesson)) + 1) + "."
                               : "") +
           QString::number(graded.number);
}

void fillRow(QTableWidget& table, const Gradebook& book, int index) {
    const GradedHandIn& row = book.handIns[index];
    const auto add = [&](int column, const QVariant& shown) {
        auto* item = new QTableWidgetItem;
        item->setData(Qt::DisplayRole, shown);
        item->setData(HandInRole, index);
        item->setData(StepRole, std::max(column - FirstStep, nobody));
        table.setItem(index, column, item);
        return item;
    };
    add(Student, qs(row.student.empty() ? row.file : row.student));
    add(File, qs(row.file))->setToolTip(asTip(qs(row.file)));
    add(Name, qs(row.name));
    add(Score, row.score())->setTextAlignment(Qt::AlignCenter);
    add(Problems, row.problems.empty() ? QString() : qs(row.problems.front()))
        ->setForeground(colors::fault);
    for (int step = 0; step < std::ssize(row.scores); ++step) {
        const StepScore& score = row.scores[step];
        QTableWidgetItem* item =
            add(FirstStep + step, score.answer ? QVariant(score.score) : QVariant("–"));
        item->setTextAlignment(Qt::AlignCenter);
        if (score.answer) {
            item->setBackground(blend(colors::window,
                                      score.right       ? colors::ai
                                      : score.score > 0 ? colors::normal
                                                        : colors::fault,
                                      0.28));
        }
    }
}

} // namespace

void fillClassTable(QTableWidget& table, const Gradebook& book) {
    table.setSortingEnabled(false);
    table.clear();
    table.setRowCount(static_cast<int>(book.handIns.size()));
    table.setColumnCount(FirstStep + static_cast<int>(book.steps.size()));
    table.setHorizontalHeaderLabels({QObject::tr("Student"), QObject::tr("Name"),
                                     book.steps.empty()
                                         ? QObject::tr("Score")
                                         : QObject::tr("Score of %1").arg(book.maxScore()),
                                     QObject::tr("File"), QObject::tr("Problems")});
    for (int step = 0; step < std::ssize(book.steps); ++step) {
        auto* heading = new QTableWidgetItem(QObject::tr("Step %1").arg(shortNameOf(book, step)));
        heading->setToolTip(asTip(qs(book.steps[step].step.title)));
        table.setHorizontalHeaderItem(FirstStep + step, heading);
    }
    for (int index = 0; index < std::ssize(book.handIns); ++index) {
        fillRow(table, book, index);
    }
    table.horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table.setSortingEnabled(true);
    table.resizeColumnsToContents();
    for (int column = 0; column < table.columnCount(); ++column) {
        table.setColumnWidth(column,
                             std::clamp(table.columnWidth(column), qRound(46 * magnification()),
                                        qRound(190 * magnification())));
    }
}

void fillMistakes(QTreeWidget& tree, const Gradebook& book) {
    tree.clear();
    std::vector<int> steps(book.steps.size());
    std::iota(steps.begin(), steps.end(), 0);
    std::ranges::stable_sort(steps, std::greater{}, [&](int step) { return missedBy(book, step); });
    std::vector<QTreeWidgetItem*> parents(steps.size());
    const auto describe = [&](QTreeWidgetItem* item, int students, const QString& text, int step,
                              const auto& fits) {
        item->setText(0, text);
        item->setToolTip(0, asTip(text));
        item->setText(1, QString::number(students));
        const auto example = std::ranges::find_if(
            book.handIns, [&](const GradedHandIn& row) { return fits(row.scores[step]); });
        item->setData(0, HandInRole,
                      example == book.handIns.end()
                          ? nobody
                          : static_cast<int>(example - book.handIns.begin()));
        item->setData(0, StepRole, step);
    };
    for (const int step : steps) {
        parents[step] = new QTreeWidgetItem(&tree);
        parents[step]->setFont(0, uiFont(13 * magnification(), QFont::DemiBold));
        describe(parents[step], missedBy(book, step),
                 shortNameOf(book, step) + " · " + qs(book.steps[step].step.title), step,
                 [](const StepScore& score) { return score.answer && !score.right; });
    }
    for (const CommonMistake& mistake : commonMistakes(book)) {
        describe(new QTreeWidgetItem(parents[mistake.step]), mistake.students, qs(mistake.text),
                 mistake.step,
                 [&](const StepScore& score) { return score.mistake == mistake.text; });
    }
    tree.expandAll();
}

} // namespace ponglab
