#include "widgets/games/game_panel.h"

#include "core/parameters/input_error.h"
#include "widgets/export/saving.h"
#include "widgets/games/sighting_form.h"
#include "widgets/look/code_view.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/look/wrapping_list.h"
#include "widgets/platform/abilities.h"
#include "widgets/program/child_process.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSyntaxHighlighter>
#include <QTabWidget>

namespace ponglab {
namespace {

class DiffHighlighter : public QSyntaxHighlighter {
public:
    DiffHighlighter() : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {}

protected:
    void highlightBlock(const QString& text) override {
        setFormat(0, static_cast<int>(text.size()),
                  text.startsWith('+')   ? colors::accent
                  : text.startsWith('-') ? colors::fault
                                         : colors::quiet);
    }
};

QLabel* sentences(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QHBoxLayout* rowOfButtons(std::initializer_list<QPushButton*> buttons) {
    auto* row = new QHBoxLayout;
    for (QPushButton* button : buttons) {
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

} // namespace

GamePanel::GamePanel()
    : title_(plainLabel({}, "title")), status_(sentences("game status")),
      progress_(new QProgressBar), findings_(newWrappingList()), story_(sentences("game story")),
      sighting_(new SightingForm), tabs_(new QTabWidget),
      source_(new CodeView(Syntax{R"((?:^|\s)(?:#|--\s|//\s\D).*)",
                                  "and|class|const|def|elif|else|elseif|end|for|function|if|import|"
                                  "in|let|local|not|or|return|then|var|while"})),
      diff_(new CodeView(new DiffHighlighter)),
      before_(addButton("shot before", tr("As It Is"), [this] { showFinding(false); })),
      after_(addButton("shot after", tr("With the Patch"), [this] { showFinding(true); })),
      test_(addButton("test game", {}, [this] { test(); })),
      watch_(addButton("watch game", tr("Play It, and Watch"), [this] { watch(); })),
      cancel_(addButton("cancel game", tr("Cancel"), [this] { cancel(); })),
      savePatch_(addButton("save patch", tr("Save Patch…"), [this] { savePatch(); })) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    findings_->setObjectName("game findings");
    // So that a row scrolls under a line, and not into the story.
    findings_->setProperty("role", "ruled");
    findings_->setAccessibleName(tr("Findings"));
    findings_->setFocusPolicy(Qt::TabFocus);
    source_->setObjectName("game source");
    diff_->setObjectName("game patch");
    for (CodeView* view : {source_, diff_}) {
        view->setReadOnly(true);
        view->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        view->setFocusPolicy(Qt::TabFocus);
        view->setAccessibleName(view == source_ ? tr("The game's source") : tr("The patch"));
        tabs_->addTab(view, tr("Patch"));
    }
    diff_->hideLineNumbers(); // they would not be the game's
    tabs_->setDocumentMode(true);
    before_->setCheckable(true);
    after_->setCheckable(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->addWidget(title_);
    column->addWidget(status_);
    column->addWidget(progress_);
    column->addLayout(rowOfButtons({test_, watch_, savePatch_, cancel_}));
    column->addWidget(findings_, 1);
    column->addWidget(story_);
    column->addLayout(rowOfButtons({before_, after_}));
    column->addWidget(sighting_, 2);
    column->addWidget(tabs_, 2);
    connect(findings_, &QListWidget::currentRowChanged, this, [this] { showFinding(false); });
}

QPushButton* GamePanel::addButton(const char* name, const QString& text,
                                  const std::function<void()>& action) {
    auto* button = newControl<QPushButton>(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void GamePanel::offer(GameFolder folder, const GameOptions& options) {
    folder_ = std::move(folder);
    options_ = options;
    sighting_->forget();
    title_->setText(qs(folder_.game.entry));
    cancel();
}

void GamePanel::cancel() {
    runner_.reset();
    report_.reset();
    isBusy_ = isFollowed_ = false;
    const QString whyNot = whyNotRunnable(folder_.game.language);
    status_->setText(
        !whyNot.isEmpty() ? whyNot
        : abilities().whyNoPrograms.isEmpty()
            ? tr("Run this game? It runs with your rights, so run only a game that you trust. It "
                 "runs in a copy of its folder, and your files are not changed.")
            : tr("Run this game? It runs in a sandbox, with no way to the network or to what this "
                 "page has stored."));
    findings_->clear();
    showSource({folder_.game.entry});
    showControls();
}

// The files are read again, since the user may have mended them.
bool GamePanel::prepareRun() {
    try {
        folder_ = loadGame(folder_.pathOf(folder_.game.entry));
        options_.hints = sighting_->isHidden() ? options_.hints : sighting_->hints();
    } catch (const InputError& error) {
        status_->setText(withPlainPaths(qs(error.what())));
        return false;
    }
    cancel();
    runner_ = std::make_unique<GameRunner>();
    connect(runner_.get(), &GameRunner::progressed, this,
            [this](const QString& activity, double share) {
                status_->setText(activity);
                progress_->setValue(qRound(100 * share));
            });
    connect(runner_.get(), &GameRunner::ended, this, &GamePanel::takeReport);
    connect(
        runner_.get(), &GameRunner::logStarted, this,
        [this](const QString& log) {
            isFollowed_ = true;
            emit logStarted(log);
        },
        Qt::QueuedConnection);
    status_->setText(tr("Starting the game"));
    progress_->setValue(0);
    isBusy_ = true;
    showControls();
    return true;
}

void GamePanel::test() {
    if (prepareRun()) {
        runner_->test(folder_, options_);
    }
}

void GamePanel::watch() {
    if (prepareRun()) {
        runner_->watch(folder_, options_);
    }
}

void GamePanel::savePatch() {
    const QByteArray diff = QByteArray::fromStdString(report_->patch->diff);
    chooseNewFile(this, {tr("Save the Patch"), folder_.root},
                  QFileInfo(title_->text()).completeBaseName(), {"patch"},
                  [this, diff](const QString& path) {
                      if (!path.isEmpty() && attemptSaving(this, [&] { saveFile(path, diff); }) &&
                          abilities().whyNoPrograms.isEmpty()) {
                          status_->setText(howToApply(folder_, path));
                      }
                  });
}

void GamePanel::releaseShot() {
    before_->setChecked(false);
    after_->setChecked(false);
}

void GamePanel::takeReport(const std::shared_ptr<const probe::GameReport>& report) {
    report_ = report;
    isBusy_ = false;
    status_->setText(withLocalPython(qs(report->text)));
    sighting_->showSighting(report->sighting);
    diff_->setPlainText(report->patch ? qs(report->patch->diff).remove('\r') : QString());
    const auto addLine = [this](const std::string& text, QColor color, Qt::ItemFlags flags) {
        auto* item = new QListWidgetItem(qs(text), findings_);
        item->setForeground(color);
        item->setFlags(flags);
    };
    for (const probe::GameFinding& each : report->findings) {
        addLine(nameOf(each.place) + ": " + each.headline, colors::fault,
                Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    if (report->exam) {
        for (const Remark& remark : report->exam->remarks) {
            addLine(tr("Remark: %1").arg(qs(remark.text)).toStdString(), colors::text,
                    Qt::NoItemFlags);
        }
        addLine(describe(report->exam->pitch.rig), colors::quiet, Qt::NoItemFlags);
    }
    if (report->mishap && !report->mishap->place.file.empty()) {
        showSource(report->mishap->place);
    }
    showControls();
    findings_->setCurrentRow(report->findings.empty() ? -1 : 0);
    if (std::exchange(isFollowed_, false) && report->mishap) {
        emit watchFailed();
    }
}

bool GamePanel::showPatch() {
    const bool hasOne = finding() != nullptr && finding()->after;
    if (hasOne) {
        showFinding(true);
    }
    return hasOne;
}

const probe::GameFinding* GamePanel::finding() const {
    const int row = findings_->currentRow();
    return report_ && row >= 0 && row < std::ssize(report_->findings) ? &report_->findings[row]
                                                                      : nullptr;
}

void GamePanel::showSource(const probe::Place& place) {
    const auto found = folder_.game.sources.find(place.file);
    if (found != folder_.game.sources.end()) {
        source_->setPlainText(qs(found->second).remove('\r'));
        source_->markLines(place.line, place.line);
        tabs_->setTabText(0, qs(nameOf(place)).replace('&', "&&"));
    }
    tabs_->setCurrentIndex(0);
}

void GamePanel::showFinding(bool patched) {
    const probe::GameFinding* shown = finding();
    showControls();
    if (shown == nullptr) {
        return;
    }
    before_->setChecked(!patched);
    after_->setChecked(patched);
    story_->setText(
        patched ? tr("Patch: %1. %2").arg(qs(report_->patch->name), qs(report_->patch->text))
                : qs(shown->shot) + " " +
                      (shown->isCured ? QString() : tr("No patch could be proven.") + " ") +
                      qs(shown->advice));
    showSource(shown->place);
    tabs_->setCurrentIndex(patched ? 1 : 0);
    emit shotChosen(patched ? *shown->after : shown->before);
}

void GamePanel::showControls() {
    const bool isRunnable = whyNotRunnable(folder_.game.language).isEmpty() && !isBusy_;
    const bool needsHelp = report_ && report_->verdict == GameVerdict::Unsure && !report_->mishap &&
                           !report_->sighting.picture.empty();
    progress_->setVisible(isBusy_);
    cancel_->setVisible(isBusy_);
    test_->setVisible(isRunnable);
    test_->setText(report_ ? tr("Test Again") : tr("Test It"));
    setLeading(test_, !report_);
    watch_->setVisible(isRunnable && abilities().whyNoPrograms.isEmpty());
    savePatch_->setVisible(report_ && report_->patch);
    findings_->setVisible(findings_->count() > 0);
    for (QWidget* each : std::initializer_list<QWidget*>{story_, before_}) {
        each->setVisible(finding() != nullptr);
    }
    after_->setVisible(finding() != nullptr && finding()->after);
    sighting_->setVisible(needsHelp);
    tabs_->setVisible(!needsHelp);
    tabs_->setTabVisible(1, report_ && report_->patch);
}

} // namespace ponglab
