#include "widgets/code/code_editor.h"

#include "core/model/catalog.h"
#include "widgets/code/word_lookup.h"
#include "widgets/look/key_router.h"
#include "widgets/look/script_highlighter.h"
#include "widgets/look/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTextBlock>
#include <QToolTip>

namespace ponglab {
namespace {

bool isReturn(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

// The number of spaces and tabs that a line starts with.
int indentOf(const QString& line) {
    const auto isBlank = [](QChar letter) { return letter == ' ' || letter == '\t'; };
    return static_cast<int>(std::ranges::find_if_not(line, isBlank) - line.begin());
}

int marginOf(const QTextBlock& line) {
    return script::marginOfLine(line.text().toStdString(), 1);
}

bool isInMargin(const QTextCursor& caret) {
    return !caret.hasSelection() && caret.positionInBlock() <= indentOf(caret.block().text());
}

void setIndent(const QTextBlock& line, int spaces) {
    QTextCursor margin(line);
    margin.setPosition(line.position() + indentOf(line.text()), QTextCursor::KeepAnchor);
    if (const QString wanted(spaces, ' '); margin.selectedText() != wanted) {
        margin.insertText(wanted);
    }
}

} // namespace

CodeEditor::CodeEditor(const QString& text, const ScriptLanguage& language)
    : CodeEditor(new ScriptHighlighter) {
    setLanguage(language);
    setPlainText(text);
}

CodeEditor::CodeEditor(ScriptHighlighter* colors)
    : CodeView(colors), colors_(colors), completer_(new QCompleter(this)),
      offers_(new QStandardItemModel(this)) {
    setObjectName("editor");
    setAccessibleName(tr("Code"));
    setAccessibleDescription(tr("Tab indents. Escape leaves the editor."));
    setLineWrapMode(WidgetWidth);
    keepTypingKeys(this, {Qt::Key_Escape});
    completer_->setWidget(this);
    completer_->setModel(offers_);
    completer_->setCompletionRole(Qt::UserRole);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(10);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->installEventFilter(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &CodeEditor::complete);
}

const ScriptLanguage& CodeEditor::language() const {
    return colors_->language();
}

void CodeEditor::setLanguage(const ScriptLanguage& language) {
    colors_->setLanguage(language);
}

QString CodeEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::replaceText(const QString& text) {
    const int line = textCursor().blockNumber() + 1;
    const int scrolled = verticalScrollBar()->value();
    QTextCursor all(document());
    all.beginEditBlock();
    all.select(QTextCursor::Document);
    all.insertText(text);
    all.endEditBlock();
    goToLine(line);
    verticalScrollBar()->setValue(scrolled);
}

void CodeEditor::markError(int line) {
    // A script that stops short is blamed on the empty line after the last.
    if (const int shown = std::min(line, blockCount()); std::exchange(errorLine_, shown) != shown) {
        redecorate();
    }
}

void CodeEditor::goToLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor caret(block);
    caret.setPosition(block.position() + indentOf(block.text()));
    setTextCursor(caret);
}

QList<QTextEdit::ExtraSelection> CodeEditor::decorations() const {
    QList<QTextEdit::ExtraSelection> all = CodeView::decorations();
    if (errorLine_ > 0) {
        all << tintedLine(errorLine_, colors::fault);
    }
    return all;
}

QString CodeEditor::helpAt(int position) const {
    const Word* word = wordAt(language(), text(), position);
    return word == nullptr ? QString() : spellingOf(*word) + ":  " + tq(word->help);
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return CodeView::viewportEvent(event);
    }
    const auto& pointer = *static_cast<QHelpEvent*>(event);
    const QString words = helpAt(cursorForPosition(pointer.pos()).position());
    QToolTip::showText(pointer.globalPos(),
                       words.isEmpty() ? words : "<p>" + words.toHtmlEscaped() + "</p>", this);
    return true;
}

bool CodeEditor::isCompleting() const {
    return completer_->popup()->isVisible();
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Hide && watched->objectName() == "completions") {
        emit completionsClosed();
    }
    return CodeView::eventFilter(watched, event);
}

// Code that is copied from a web page or a slide comes with spaces that no language knows.
void CodeEditor::insertFromMimeData(const QMimeData* source) {
    // Lines that bring their own indent do not get the editor's as well.
    if (QTextCursor caret = textCursor();
        isInMargin(caret) && caret.atBlockEnd() && indentOf(source->text()) > 0) {
        caret.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        setTextCursor(caret);
    }
    insertPlainText(source->text().replace(QChar::Nbsp, ' ').replace(QChar::LineSeparator, '\n'));
    ensureCursorVisible();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool offering = isCompleting();
    if (offering && handleCompletionKey(*event)) {
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else if (event->matches(QKeySequence::Find)) {
        emit findWanted();
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        redo();
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offerCompletions(true);
    } else if (isReturn(*event)) {
        breakLine();
    } else if (event->key() == Qt::Key_Tab && !textCursor().hasSelection()) {
        const int step = language().indentStep;
        insertPlainText(QString(step - textCursor().positionInBlock() % step, ' '));
    } else if (deletesIndent(*event)) {
        const int step = language().indentStep;
        setIndent(textCursor().block(), (marginOf(textCursor().block()) - 1) / step * step);
    } else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) {
        shiftLines(event->key() == Qt::Key_Tab ? 1 : -1);
    } else {
        CodeView::keyPressEvent(event);
        event->accept(); // or the list of completions would pass it on
        const bool typed = !event->text().isEmpty() && event->text().front().isPrint();
        if (typed) {
            reindentLine();
        }
        if (typed || (offering && event->key() == Qt::Key_Backspace)) {
            offerCompletions(false);
        } else if (event->key() != Qt::Key_Shift) {
            completer_->popup()->hide();
        }
    }
}

bool CodeEditor::deletesIndent(const QKeyEvent& event) const {
    const QTextCursor caret = textCursor();
    return event.keyCombination() == QKeyCombination(Qt::Key_Backspace) && !caret.hasSelection() &&
           !caret.atBlockStart() && caret.positionInBlock() == indentOf(caret.block().text());
}

int CodeEditor::indentFor(int position, const QString& line) const {
    return language().indentFor(text().left(position).toStdString(), line.toStdString());
}

// Enter takes an offer only if one is marked, so that ending a line never changes its last word.
bool CodeEditor::handleCompletionKey(const QKeyEvent& event) {
    QAbstractItemView* list = completer_->popup();
    if (event.key() != Qt::Key_Tab && event.key() != Qt::Key_Escape && !isReturn(event)) {
        return false;
    }
    const QModelIndex marked = list->currentIndex();
    list->hide();
    if (event.key() == Qt::Key_Escape) {
        return true;
    }
    if (isReturn(event) && !marked.isValid()) {
        return false;
    }
    complete((marked.isValid() ? marked : offers_->index(0, 0)).data(Qt::UserRole).toString());
    return true;
}

void CodeEditor::offerCompletions(bool asked) {
    const Completions found = completionsAt(language(), text(), textCursor().position());
    const bool isWhole = listsKey(language().keywords, found.typed.toStdString()) ||
                         wordAt(language(), text(), textCursor().position()) != nullptr;
    QAbstractItemView* list = completer_->popup();
    if (found.words.empty() ||
        (!asked && (isWhole || (!found.isField && found.typed.size() < 2)))) {
        list->hide();
        return;
    }
    offers_->clear();
    for (const Word* word : found.words) {
        auto* offer =
            new QStandardItem(qs(word->name) + qs(word->arguments) + "  ·  " + tq(word->help));
        offer->setData(qs(word->name), Qt::UserRole);
        offers_->appendRow(offer);
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.translate(-fontMetrics().horizontalAdvance(found.typed) - 8, 2);
    place.setWidth(std::min(list->sizeHintForColumn(0) + 30, qRound(560 * magnification())));
    completer_->complete(place);
    list->setCurrentIndex(found.isField || asked ? list->model()->index(0, 0) : QModelIndex());
}

void CodeEditor::complete(const QString& name) {
    insertPlainText(
        name.mid(completionsAt(language(), text(), textCursor().position()).typed.size()));
}

void CodeEditor::breakLine() {
    QTextCursor caret = textCursor();
    // A line that only moves down keeps its indent, which may be its meaning.
    const bool movesDown = isInMargin(caret) && !caret.block().text().trimmed().isEmpty();
    const int margin = marginOf(caret.block());
    caret.beginEditBlock();
    caret.insertText("\n");
    setIndent(caret.block(),
              movesDown ? margin : indentFor(caret.position(), caret.block().text()));
    caret.endEditBlock();
    goToLine(caret.blockNumber() + 1);
}

void CodeEditor::reindentLine() {
    const QRegularExpression closer(qs(language().closingLine));
    QTextCursor caret = textCursor();
    const QTextBlock line = caret.block();
    if (line.text().contains(closer) && caret.atBlockEnd()) {
        caret.joinPreviousEditBlock();
        setIndent(line, indentFor(line.position(), line.text()));
        caret.endEditBlock();
    }
}

void CodeEditor::shiftLines(int direction) {
    QTextCursor caret = textCursor();
    const int first = document()->findBlock(caret.selectionStart()).blockNumber();
    const int last =
        document()->findBlock(caret.selectionEnd() - (caret.hasSelection() ? 1 : 0)).blockNumber();
    caret.beginEditBlock();
    for (int number = first; number <= last; ++number) {
        const QTextBlock line = document()->findBlockByNumber(number);
        setIndent(line, std::max(marginOf(line) + direction * language().indentStep, 0));
    }
    caret.endEditBlock();
}

} // namespace ponglab
