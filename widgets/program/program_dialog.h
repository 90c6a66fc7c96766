// Connect a Program: starts a command as the session's method, restarts it, and shows its output.
// It is not modal, so the game goes on beside it.
#pragma once

#include "widgets/program/running_program.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace ponglab {

class Session;

class ProgramDialog : public QDialog {
    Q_OBJECT

public:
    ProgramDialog(Session& session, QWidget* window);

    // Takes over one that the command line started, and that the session already uses.
    void adopt(std::unique_ptr<RunningProgram> program);

    QAction* const connectAction;
    QAction* const restartAction; // enabled once the user has started one

private:
    void buildForm();
    void chooseFolder();
    void startAsTyped();
    void start(const Command& command);
    void stop();
    void follow();
    void showStatus(const QString& text, bool failed);
    void showPrintedInTick();

    Session& session_;
    std::unique_ptr<RunningProgram> program_;
    Command lastStarted_;

    QLineEdit* command_;
    QLineEdit* folder_;
    QPushButton* start_;
    QPushButton* stop_;
    QLabel* status_;
    QPlainTextEdit* output_;
    QLabel* printedInTick_;
    QTimer poll_;
};

} // namespace ponglab
