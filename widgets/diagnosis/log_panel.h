// What the referee makes of a whole log: its findings, its habits, and the technique that it is
// most like.
#pragma once

#include "core/diagnosis/likeness.h"
#include "core/log/game_log.h"
#include "widgets/experiments/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QListWidgetItem;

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
    void remarkChosen(const ponglab::Remark& remark);
    void columnChosen(int column);

private:
    void followSession();
    void listColumns();
    void showResults();
    QListWidgetItem* addLine(const QString& text, QColor color);
    void showFinding(const QListWidgetItem* item);

    Session& session_;
    Ref<GameLog> log_;
    std::vector<Likeness> ranked_; // empty until it has been worked out
    Tick takeOverTick_ = 0;
    QLabel* summary_;
    QListWidget* lines_;
    QWidget* conventions_;
    QLabel* plotLabel_;
    QComboBox* columns_;
    Job job_;
};

} // namespace ponglab
