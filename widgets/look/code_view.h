// Source code: fixed pitch, colored, and numbered.
#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace ponglab {

// Regular expressions, with no capturing groups.
struct Syntax {
    QString comment;
    QString keywords; // with | between them
};

QFont codeFont();

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(const Syntax& syntax);
    // It takes the highlighter over.
    explicit CodeView(QSyntaxHighlighter* highlighter);

    // Lines count from 1. It tints them, and scrolls there if they are out of sight. 0 is none.
    void markLines(int first, int last);
    int lastMarkedLine() const { return marked_.second; }

    void hideLineNumbers();

    // At which so many columns need no scrolling.
    int widthFor(int columns) const;

protected:
    virtual QList<QTextEdit::ExtraSelection> decorations() const;
    void redecorate() { setExtraSelections(decorations()); }
    QList<QTextEdit::ExtraSelection> tintedLine(int line, QColor color) const;

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFont();
    int gutterWidth() const;
    void paintLineNumbers();
    void scrollToMark();

    QWidget* gutter_;
    QSyntaxHighlighter* highlighter_;
    std::pair<int, int> marked_;
};

} // namespace ponglab
