// A text editor for one script.
#pragma once

#include "widgets/look/code_view.h"

class QCompleter;
class QStandardItemModel;

namespace ponglab {

class ScriptHighlighter;
struct ScriptLanguage;

class CodeEditor : public CodeView {
    Q_OBJECT

public:
    CodeEditor(const QString& text, const ScriptLanguage& language);

    const ScriptLanguage& language() const;
    void setLanguage(const ScriptLanguage& language);

    // Exactly: toPlainText() would turn a no-break space into a plain one.
    QString text() const;

    // As one step of undo. The caret stays on its line.
    void replaceText(const QString& text);

    // Lines count from 1, and 0 is none.
    void markError(int line);
    int errorLine() const { return errorLine_; }
    void goToLine(int line);

    // For the word at the caret. Empty if it is not one of the vocabulary's.
    QString help() const { return helpAt(textCursor().position()); }

    bool isCompleting() const;

signals:
    void completionsClosed();
    void findWanted();
    void escaped();

protected:
    QList<QTextEdit::ExtraSelection> decorations() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    explicit CodeEditor(ScriptHighlighter* colors);

    int indentFor(int position, const QString& line) const;
    bool deletesIndent(const QKeyEvent& event) const;
    QString helpAt(int position) const;
    bool handleCompletionKey(const QKeyEvent& event);
    void offerCompletions(bool asked);
    void complete(const QString& name);
    void breakLine();
    void reindentLine();
    void shiftLines(int direction);

    ScriptHighlighter* colors_;
    QCompleter* completer_;
    QStandardItemModel* offers_;
    int errorLine_ = 0;
};

} // namespace ponglab
