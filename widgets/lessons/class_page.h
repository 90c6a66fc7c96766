// The instructor's view of graded hand-ins: the class as a table, the commonest mistakes, and any
// student's answer on a court.
#pragma once

#include "lessons/homework/gradebook.h"
#include "widgets/experiments/job.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;
class QTreeWidget;

namespace ponglab {

class ClassPage : public QWidget {
    Q_OBJECT

public:
    ClassPage();
    ~ClassPage() override;

    void grade(const std::vector<Lesson>& lessons, const QString& folder);
    bool busy() const { return grading_.busy() || finding_.busy(); }

signals:
    void leaveWanted();
    void labWanted(const ponglab::Scenario& scenario);

private:
    class AnswerCourt;

    QLayout* makeHeader();
    QWidget* makeCourtPane();
    void showBook(Gradebook book);
    void showAnswer(int handIn, int step);
    void showScene(const std::optional<AnswerScene>& scene);

    Gradebook book_;
    Session session_;
    ViewState view_;
    QLabel* title_;
    QLabel* status_;
    QPushButton* save_;
    QTableWidget* table_;
    QTreeWidget* mistakes_;
    QPlainTextEdit* detail_;
    AnswerCourt* court_;
    QPushButton* toLab_;
    Job grading_;
    Job finding_;
};

} // namespace ponglab
