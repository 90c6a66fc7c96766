// The editor with all around it: the choice of script, what it prints, and how it stands.
#pragma once

#include "widgets/code/draft_status.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;

namespace ponglab {

class CodeEditor;
class FindBar;
class ViewState;

class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Session& session, ViewState& view, Drafts& drafts, QMenu* newScript,
              const QList<QAction*>& buttons);

    QSize sizeHint() const override { return {520, 420}; }

    // Null while there is no script.
    CodeEditor* editor() const;
    void focusEditor() const;
    void find();

signals:
    void escaped();

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeFooter();
    CodeEditor* editorFor(const Draft& draft);
    void showDrafts();
    void showTick();
    void showStatus();
    void showPrinted();
    void followStep();

    Session& session_;
    ViewState& view_;
    Drafts& drafts_;
    QComboBox* names_;
    QStackedWidget* pages_; // the invitation, and then an editor for each draft that was shown
    QHash<QString, CodeEditor*> editors_;
    FindBar* findBar_;
    QPlainTextEdit* printed_;
    QWidget* footer_ = nullptr;
    QLabel* words_;
    QPushButton* use_;
    QPushButton* showRunning_;
    QPushButton* loadFile_;
    QPushButton* goToError_;
    DraftStatus status_;
    int followedStep_ = nobody; // so that another script can still be chosen
};

} // namespace ponglab
