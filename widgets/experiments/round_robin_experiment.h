#pragma once

#include "core/study/round_robin.h"
#include "widgets/experiments/experiment.h"

class QPushButton;

namespace ponglab {

class RoundRobinExperiment : public Experiment {
    Q_OBJECT

public:
    RoundRobinExperiment();

    void adopt(const LabSnapshot& snapshot) override;
    // A folder of students' scripts or hand-ins. An empty name brings the built-in AIs back.
    void useFolder(const QString& folder);

protected:
    void restart() override;
    bool hasResult() const override { return roundRobin_.matches > 0; }
    void paintChart(QPainter& painter, QSizeF size) const override;
    std::string csv() const override { return toCsv(roundRobin_); }
    void pointAt(QPointF place, QSizeF size, bool pressed) override;
    void moveChoice(QPoint direction) override;
    std::optional<Scenario> chosenExample() const override;

private:
    void addWatchControls();
    void showResult(RoundRobin robin, const std::vector<std::string>& problems);
    void choose(QPoint cell);
    void watch();

    Scene scene_;
    RoundRobin roundRobin_;
    QPoint chosen_; // the opponent and the entrant; on the diagonal, nothing is chosen
    QString folder_;
    QDoubleSpinBox* matches_;
    QPushButton* entrants_;
    std::array<QComboBox*, 2> pair_{};
    QDoubleSpinBox* match_ = nullptr;
    QComboBox* rally_ = nullptr;
    QLabel* problems_;
};

} // namespace ponglab
