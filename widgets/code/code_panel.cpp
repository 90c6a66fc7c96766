#include "widgets/code/code_panel.h"

#include "widgets/code/code_editor.h"
#include "widgets/code/find_bar.h"
#include "widgets/look/controls.h"
#include "widgets/look/key_router.h"
#include "widgets/look/theme.h"
#include "widgets/platform/file_choosers.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QToolButton>

namespace ponglab {
namespace {

QWidget* makeInvitation() {
    QLabel* words = plainLabel(
        QObject::tr("Write your own collision method, bounce or AI, and the game runs it as you "
                    "type.\n\nChoose New above, or press “Edit a copy” under a method in "
                    "Parameters."),
        "quiet");
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignCenter);
    words->setMargin(30);
    return words;
}

QLabel* makeBackUpWarning(const Drafts& drafts) {
    QLabel* warning = plainLabel(
        QObject::tr("This code has no backup: the folder of drafts cannot be written. Save it to a "
                    "file."),
        "fault");
    warning->setObjectName("no backup");
    warning->setWordWrap(true);
    warning->setContentsMargins(10, 0, 10, 0);
    warning->hide();
    QObject::connect(&drafts, &Drafts::changed, warning,
                     [warning, &drafts] { warning->setVisible(drafts.backUpFailed()); });
    return warning;
}

} // namespace

CodePanel::CodePanel(Session& session, ViewState& view, Drafts& drafts, QMenu* newScript,
                     const QList<QAction*>& buttons)
    : session_(session), view_(view), drafts_(drafts), names_(newControl<QComboBox>()),
      pages_(new QStackedWidget), findBar_(new FindBar), printed_(new QPlainTextEdit),
      words_(plainLabel({}, "quiet")), use_(newControl<QPushButton>(tr("Use this code"))),
      showRunning_(newControl<QPushButton>(tr("Show that one"))),
      loadFile_(newControl<QPushButton>(tr("Load the file"))),
      goToError_(newControl<QPushButton>(tr("Go to line"))) {
    names_->setObjectName("scripts");
    names_->setAccessibleName(tr("Script"));
    names_->setPlaceholderText(tr("No script yet"));
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* create = newControl<QPushButton>(tr("New"));
    create->setMenu(newScript);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 0, 10, 0);
    header->setSpacing(3);
    header->addWidget(names_, 1);
    header->addWidget(create);
    for (QAction* action : buttons) {
        header->addWidget(buttonFor(action));
    }
    pages_->addWidget(makeInvitation());
    printed_->setObjectName("printed");
    printed_->setAccessibleName(tr("What this tick prints"));
    printed_->setReadOnly(true);
    printed_->setFocusPolicy(Qt::TabFocus);
    printed_->document()->setDocumentMargin(0);
    leaveArrowsToGame(printed_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(findBar_);
    column->addWidget(pages_, 1);
    column->addWidget(printed_);
    column->addWidget(makeBackUpWarning(drafts));
    column->addWidget(footer_ = makeFooter());

    connect(names_, &QComboBox::activated, this,
            [this](int index) { drafts_.choose(names_->itemData(index).toString()); });
    connect(&drafts, &Drafts::changed, this, &CodePanel::showDrafts);
    // The verdict and the old path show only with the whole tick.
    connect(&drafts, &Drafts::applied, this, [this] { view_.isolateStep(nobody); });
    connect(&view, &ViewState::focusChanged, this, &CodePanel::followStep);
    session.panels().add(this, [this] { showTick(); });
    showDrafts();
}

QWidget* CodePanel::makeFooter() {
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(10, 0, 10, 4);
    row->setSpacing(4);
    words_->setObjectName("code status");
    words_->setWordWrap(true);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(words_, 1);
    use_->setObjectName("use code");
    showRunning_->setObjectName("show running");
    loadFile_->setObjectName("load file");
    for (QPushButton* button : {use_, showRunning_, loadFile_, goToError_}) {
        row->addWidget(button);
    }
    for (QPushButton* button : {showRunning_, loadFile_}) {
        button->setToolTip(tr("Ctrl+Z in the editor brings your text back."));
    }
    connect(use_, &QPushButton::clicked, &drafts_, &Drafts::useAtCursor);
    connect(showRunning_, &QPushButton::clicked, &drafts_, &Drafts::takeRunningVersion);
    connect(loadFile_, &QPushButton::clicked, &drafts_, &Drafts::takeFileVersion);
    connect(goToError_, &QPushButton::clicked, this, [this] {
        editor()->goToLine(status_.line);
        editor()->setFocus();
    });
    return footer;
}

CodeEditor* CodePanel::editor() const {
    return qobject_cast<CodeEditor*>(pages_->currentWidget());
}

void CodePanel::focusEditor() const {
    if (editor() != nullptr) {
        editor()->setFocus();
    }
}

void CodePanel::find() {
    if (editor() != nullptr) {
        findBar_->openFor(editor());
    }
}

// Each draft has an editor of its own, and so its own caret and undo.
CodeEditor* CodePanel::editorFor(const Draft& draft) {
    CodeEditor*& made = editors_[draft.name];
    if (made == nullptr) {
        made = new CodeEditor(draft.text, languageOf(draft));
        pages_->addWidget(made);
        // A change of color sends this signal too.
        connect(made, &CodeEditor::textChanged, this,
                [this, source = made, last = made->text()]() mutable {
                    if (const QString text = source->text();
                        std::exchange(last, text) != text && source == editor()) {
                        drafts_.type(text);
                    }
                });
        connect(made, &CodeEditor::cursorPositionChanged, this, &CodePanel::showStatus);
        connect(made, &CodeEditor::completionsClosed, this, &CodePanel::showTick,
                Qt::QueuedConnection);
        connect(made, &CodeEditor::findWanted, this, &CodePanel::find);
        connect(made, &CodeEditor::escaped, this, &CodePanel::escaped);
    }
    return made;
}

void CodePanel::showDrafts() {
    names_->clear();
    for (const Draft& draft : drafts_.all()) {
        names_->addItem(draft.unsaved() ? tr("%1 (not saved)").arg(draft.name) : draft.name,
                        draft.name);
    }
    names_->setEnabled(names_->count() > 0);
    const Draft* draft = drafts_.current();
    QWidget* page = draft != nullptr ? editorFor(*draft) : pages_->widget(0);
    if (page != pages_->currentWidget()) {
        pages_->setCurrentWidget(page);
        findBar_->hide();
    }
    editors_.removeIf([this](const auto& entry) {
        const bool gone = names_->findData(entry.key()) < 0;
        if (gone) {
            pages_->removeWidget(entry.value());
            entry.value()->deleteLater();
        }
        return gone;
    });
    footer_->setVisible(draft != nullptr);
    if (draft != nullptr) {
        names_->setCurrentIndex(names_->findData(draft->name));
        const QString home = draft->path.isEmpty()
                                 ? tr("It is saved with the scenario.")
                                 : QDir::toNativeSeparators(withPlainPaths(draft->path));
        names_->setToolTip("<p>" + home.toHtmlEscaped() + "</p>");
        if (editor()->text() != draft->text) {
            editor()->replaceText(draft->text);
        }
    }
    showTick();
}

void CodePanel::showTick() {
    if (!isVisible()) {
        return;
    }
    showPrinted();
    const Draft* draft = drafts_.current();
    if (draft == nullptr || editor() == nullptr) {
        return;
    }
    // In the middle of a word, nearly all code is wrong. So the status waits for the pause.
    const bool midWord = drafts_.isTyping() || editor()->isCompleting();
    if (!midWord) {
        status_ = statusOf(*draft, session_.frame());
    }
    editor()->markError(midWord ? 0 : status_.line);
    showStatus();
    followStep();
}

void CodePanel::showStatus() {
    using enum DraftStatus::Kind;
    if (editor() == nullptr) {
        return;
    }
    const QString help = status_.kind == Running && editor()->hasFocus() ? editor()->help() : "";
    words_->setText(help.isEmpty() ? status_.text : help);
    const QColor ink = status_.kind == Running ? colors::quiet
                       : status_.kind == Error ? colors::fault
                                               : colors::geometry;
    // An error quotes code, and in the usual type ~= looks like -=.
    const QString type = status_.kind == Error
                             ? QString("font-family: '%1', monospace; font-size: %2px")
                                   .arg(editor()->font().family())
                                   .arg(qRound(11 * magnification()))
                             : QString();
    if (const QString look = "color: " + ink.name() + "; " + type; look != words_->styleSheet()) {
        words_->setStyleSheet(look);
    }
    words_->setMinimumHeight(2 * words_->fontMetrics().lineSpacing() + 2);
    use_->setVisible(status_.kind == Unused || status_.kind == OtherVersion);
    showRunning_->setVisible(status_.kind == OtherVersion);
    loadFile_->setVisible(status_.kind == FileIsNewer);
    goToError_->setVisible(status_.line > 0);
}

// The box is there for any script that can print, so that the editor does not jump between ticks.
void CodePanel::showPrinted() {
    static const QRegularExpression call(R"(\bprint\s*[("'])");
    const Frame& frame = session_.frame();
    const Draft* draft = drafts_.current();
    printed_->setVisible(draft != nullptr && draft->text.contains(call));
    printed_->setFixedHeight(3 * printed_->fontMetrics().lineSpacing() + 4);
    QStringList lines;
    for (const std::string& line : frame.trace.printed) {
        lines << qs(line);
    }
    const QString text = lines.isEmpty()
                             ? tr("Tick %1 prints nothing.").arg(frame.tick())
                             : tr("Tick %1 prints:").arg(frame.tick()) + "\n" + lines.join('\n');
    if (printed_->isVisible() && text != printed_->toPlainText()) {
        printed_->setPlainText(text);
    }
}

// A line is marked only in the very text that ran. For any other, there is the Source tab.
void CodePanel::followStep() {
    const int step = view_.isolatedStep();
    const std::shared_ptr<const CodeLine> line =
        step == nobody ? nullptr : session_.frame().trace.steps[step].code;
    if (std::exchange(followedStep_, step) != step && line && !drafts_.isTyping()) {
        drafts_.choose(qs(line->script));
    }
    const Draft* draft = drafts_.current();
    if (draft == nullptr || editor() == nullptr) {
        return;
    }
    const bool ran = line && qs(line->script) == draft->name && isInScene(*draft, session_.scene());
    if (const int last = ran ? line->lastLine : 0; last != editor()->lastMarkedLine()) {
        editor()->markLines(ran ? line->line : 0, last);
    }
}

void CodePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QTimer::singleShot(0, this, &CodePanel::showTick); // not while Qt restyles the parts
    }
}

void CodePanel::showEvent(QShowEvent* /*event*/) {
    showTick();
}

} // namespace ponglab
