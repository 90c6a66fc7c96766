#include "widgets/diagnosis/log_panel.h"

#include "core/judge/findings.h"
#include "core/judge/remarks.h"
#include "core/judge/replay.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/look/wrapping_list.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace ponglab {
namespace {

constexpr int tickRole = Qt::UserRole;
constexpr int remarkRole = Qt::UserRole + 1;

} // namespace

LogPanel::LogPanel(Session& session)
    : session_(session), summary_(plainLabel()), lines_(newWrappingList()),
      plotLabel_(plainLabel(tr("Plot"), "quiet")), columns_(newControl<QComboBox>()) {
    summary_->setObjectName("log summary");
    summary_->setWordWrap(true);
    lines_->setObjectName("findings");
    lines_->setAccessibleName(tr("Findings"));
    lines_->setFocusPolicy(Qt::TabFocus);
    columns_->setObjectName("plotted column");
    columns_->setAccessibleName(tr("The column to plot"));
    columns_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* conventions = newControl<QPushButton>(tr("Conventions…"));
    conventions->setObjectName("conventions");
    conventions_ = conventions;
    auto* diagnose = newControl<QPushButton>(tr("Diagnose…"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(diagnose);
    buttons->addWidget(conventions);
    buttons->addStretch();
    auto* plot = new QHBoxLayout;
    plot->addWidget(plotLabel_);
    plot->addWidget(columns_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->addWidget(summary_);
    column->addWidget(lines_, 1);
    column->addLayout(plot);
    column->addLayout(buttons);

    connect(lines_, &QListWidget::itemClicked, this, &LogPanel::showFinding);
    connect(lines_, &QListWidget::itemActivated, this, &LogPanel::showFinding);
    connect(conventions, &QPushButton::clicked, this, &LogPanel::conventionsWanted);
    connect(diagnose, &QPushButton::clicked, this, &LogPanel::diagnosisWanted);
    connect(columns_, &QComboBox::currentIndexChanged, this, &LogPanel::columnChosen);
    connect(&session, &Session::opened, this, [this] {
        job_.cancel();
        log_.reset();
        ranked_.clear();
        lines_->clear();
    });
    connect(&session, &Session::historyChanged, this, &LogPanel::followSession);
}

void LogPanel::offerConventions(bool offered) {
    conventions_->setVisible(offered);
}

void LogPanel::followSession() {
    const Scenario& run = session_.history().scenario();
    const bool leftElsewhere = std::exchange(takeOverTick_, run.takeOverTick()) != takeOverTick_;
    const bool isOtherLog = std::exchange(log_, logOf(run.start)) != log_;
    if (!log_ || !(leftElsewhere || isOtherLog)) {
        return;
    }
    listColumns();
    showResults();
    if (isOtherLog && log_->knowsPaddles()) {
        job_.start([this, start = run.start](const Executor& /*executor*/, const Job::Post& post) {
            post([this, ranked = likenessesOf(start, exactMethod())] {
                ranked_ = ranked;
                showResults();
            });
        });
    }
}

void LogPanel::listColumns() {
    QStringList names;
    for (const ExtraColumn& column : log_->extras) {
        names << qs(column.name);
    }
    if (columns_->property("names").toStringList() != names) {
        columns_->setProperty("names", names);
        columns_->clear();
        columns_->addItems(names);
    }
    plotLabel_->setVisible(!names.isEmpty());
    columns_->setVisible(!names.isEmpty());
}

// A finding is about the log, so it is shown in the log and never under a cure.
void LogPanel::showFinding(const QListWidgetItem* item) {
    if (const QVariant remark = item->data(remarkRole); remark.isValid()) {
        emit remarkChosen(log_->ruling.remarks[remark.toInt()]);
    }
    const QVariant tick = item->data(tickRole);
    if (!tick.isValid()) {
        return;
    }
    // Later, since that rebuilds the list, which is still handling the click.
    QTimer::singleShot(0, this, [this, tick = tick.toLongLong()] {
        if (tick >= takeOverTick_) {
            session_.returnToLog();
        }
        session_.seek(tick);
    });
}

QListWidgetItem* LogPanel::addLine(const QString& text, QColor color) {
    auto* item = new QListWidgetItem(capitalized(text), lines_);
    item->setForeground(color);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

void LogPanel::showResults() {
    summary_->setText(qs(summaryOf(*log_)) +
                      (takeOverTick_ == maxTicks
                           ? ""
                           : " " + tr("From tick %1 on, the Lab shows your change and not the log.")
                                       .arg(log_->rowAt(takeOverTick_).tick)));
    lines_->clear();
    for (const std::string& warning : log_->warnings) {
        addLine(qs(warning), colors::ai);
    }
    for (const Finding& finding : findingsOf(*log_)) {
        const QString headline = qs(headlineOf(finding, *log_));
        QListWidgetItem* item =
            finding.incident.tick < takeOverTick_
                ? addLine(headline, colors::fault)
                : addLine(tr("Without your change: %1. Click to go back to the log.").arg(headline),
                          colors::quiet);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setData(tickRole, static_cast<qlonglong>(finding.incident.tick));
    }
    for (int index = 0; index < std::ssize(log_->ruling.remarks); ++index) {
        const Remark& remark = log_->ruling.remarks[index];
        const bool curable = hasCure(remark, *log_);
        QListWidgetItem* item = addLine(
            (curable ? tr("Remark: %1 Click for a cure.") : tr("Remark: %1")).arg(qs(remark.text)),
            colors::text);
        item->setData(remarkRole, curable ? QVariant(index) : QVariant());
    }
    if (!ranked_.empty()) {
        addLine(qs(describe(ranked_)), colors::text);
    }
    addLine(qs(describeHabits(*log_)), colors::quiet);
    for (const std::string& note : log_->notes) {
        addLine(qs(note), colors::quiet);
    }
}

} // namespace ponglab
