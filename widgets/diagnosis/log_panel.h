// What the referee makes of a whole log: its findings, and the technique that it is most like.
#pragma once

#include "core/diagnosis/findings.h"
#include "core/diagnosis/likeness.h"
#include "widgets/experiments/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace ponglab {

class Session;

class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(Session& session);

    // Whether a form can change the conventions: not of a log that a saved run holds.
    void offerConventions(bool offered);

signals:
    void conventionsWanted();
    void diagnosisWanted();
    void columnChosen(int column);

private:
    void judge();
    void listColumns();
    void showResults(const LogFindings& found, const std::vector<Likeness>& ranked);

    Session& session_;
    Ref<GameLog> log_;
    QLabel* summary_;
    QListWidget* lines_;
    QWidget* conventions_;
    QLabel* plotLabel_;
    QComboBox* columns_;
    Job job_;
};

} // namespace ponglab
