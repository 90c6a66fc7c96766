#include "widgets/look/code_view.h"

#include "widgets/look/fonts.h"
#include "widgets/look/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace ponglab {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(const Syntax& syntax)
        : QSyntaxHighlighter(static_cast<QObject*>(nullptr)),
          token_(QString(R"((%1)|("[^"]*"|'[^']*')|\b(%2)\b|\b([0-9][0-9.']*))")
                     .arg(syntax.comment, syntax.keywords)) {}

protected:
    void highlightBlock(const QString& text) override {
        const std::array inks{colors::quiet, colors::ai, colors::accent, colors::normal};
        for (const QRegularExpressionMatch& match : token_.globalMatch(text)) {
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()),
                      inks[match.lastCapturedIndex() - 1]);
        }
    }

private:
    QRegularExpression token_;
};

} // namespace

CodeView::CodeView(const Syntax& syntax) : CodeView(new Highlighter(syntax)) {}

CodeView::CodeView(QSyntaxHighlighter* highlighter)
    : gutter_(new QWidget(this)), highlighter_(highlighter) {
    highlighter->setParent(document());
    highlighter->setDocument(document());
    setLineWrapMode(NoWrap);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    applyFont();
}

QFont codeFont() {
    QFont mono(codeFamilies());
    mono.setStyleHint(QFont::Monospace);
    mono.setPixelSize(qRound(12 * magnification()));
    return mono;
}

void CodeView::applyFont() {
    const QFont mono = codeFont();
    setFont(mono);
    setTabStopDistance(4 * QFontMetricsF(mono).horizontalAdvance(' '));
    setViewportMargins(gutterWidth(), 0, 0, 0);
}

void CodeView::hideLineNumbers() {
    gutter_->hide();
    applyFont();
}

int CodeView::gutterWidth() const {
    return !gutter_->isVisibleTo(this) ? 0 : fontMetrics().horizontalAdvance("999") + 10;
}

int CodeView::widthFor(int columns) const {
    return gutterWidth() + fontMetrics().horizontalAdvance(QString(columns, ' ')) + 24;
}

void CodeView::markLines(int first, int last) {
    marked_ = {first, last};
    redecorate();
    scrollToMark();
}

// The caret stays where it is.
void CodeView::scrollToMark() {
    const auto rowOf = [this](int line) { // a line may be wrapped over several rows
        return document()->findBlockByNumber(std::min(line, blockCount()) - 1).firstLineNumber() +
               1;
    };
    const int first = rowOf(marked_.first);
    const int last = rowOf(marked_.second);
    QScrollBar* bar = verticalScrollBar();
    const int rows = viewport()->height() / fontMetrics().lineSpacing();
    if (marked_.first > 0 && (first <= bar->value() || last > bar->value() + rows)) {
        bar->setValue(std::max((first + last - rows) / 2, last - rows));
    }
}

// One selection covers the rows of a wrapped line but the last, and the other covers that.
QList<QTextEdit::ExtraSelection> CodeView::tintedLine(int line, QColor color) const {
    QTextEdit::ExtraSelection tint{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
    tint.format.setBackground(blend(colors::window, color, 0.2));
    tint.format.setProperty(QTextFormat::FullWidthSelection, true);
    QTextEdit::ExtraSelection lastRow = tint;
    tint.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    lastRow.cursor.movePosition(QTextCursor::EndOfBlock);
    return {tint, lastRow};
}

QList<QTextEdit::ExtraSelection> CodeView::decorations() const {
    QList<QTextEdit::ExtraSelection> tints;
    for (int line = std::max(marked_.first, 1); line <= std::min(marked_.second, blockCount());
         ++line) {
        tints << tintedLine(line, colors::accent);
    }
    return tints;
}

void CodeView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        applyFont();
        const QSignalBlocker noEdit(this);
        highlighter_->rehighlight();
        redecorate();
    }
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    gutter_->setGeometry(0, 0, gutterWidth(), viewport()->height());
    scrollToMark();
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintLineNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::paintLineNumbers() {
    QPainter painter(gutter_);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > gutter_->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        const bool marked = marked_.first <= line && line <= marked_.second;
        painter.setPen(marked ? colors::accent : faded(colors::quiet, 0.7));
        painter.drawText(QRectF(0, row.top(), gutter_->width() - 5, row.height()), Qt::AlignRight,
                         QString::number(line));
    }
}

} // namespace ponglab
