// Finds text in an editor, as it is typed.
#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace ponglab {

class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    void openFor(QPlainTextEdit* editor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    // 0 stays on the match at the caret, if it still is one.
    void search(int direction);
    void finish();

    QPointer<QPlainTextEdit> editor_;
    QLineEdit* field_;
    QLabel* count_;
};

} // namespace ponglab
