#pragma once

#include "core/study/round_robin.h"
#include "widgets/experiments/experiment.h"

namespace ponglab {

class RoundRobinExperiment : public Experiment {
    Q_OBJECT

public:
    RoundRobinExperiment();

    void adopt(const LabSnapshot& snapshot) override;

protected:
    void restart() override;
    bool hasResult() const override { return roundRobin_.matches > 0; }
    void paintChart(QPainter& painter, QSizeF size) const override;
    std::string csv() const override { return toCsv(roundRobin_); }
    void pointAt(QPointF place, QSizeF size, bool pressed) override;
    void moveChoice(QPoint direction) override;
    std::optional<Scenario> chosenExample() const override;

private:
    void choose(QPoint cell);

    Scene scene_;
    RoundRobin roundRobin_;
    QPoint chosen_; // the opponent and the entrant; on the diagonal, nothing is chosen
    QDoubleSpinBox* matches_;
};

} // namespace ponglab
