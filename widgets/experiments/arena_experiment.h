#pragma once

#include "widgets/experiments/arena_chart.h"
#include "widgets/experiments/experiment.h"

namespace ponglab {

class ArenaExperiment : public Experiment {
    Q_OBJECT

public:
    ArenaExperiment();

    void adopt(const LabSnapshot& snapshot) override;
    // The parameter to sweep, from the next adopt() on and where the scene has it.
    void prefer(const std::string& key) { preferred_ = key; }
    const RateChart& chart() const { return chart_; }

protected:
    void restart() override;
    bool hasResult() const override { return !chart_.points.empty(); }
    void paintChart(QPainter& painter, QSizeF size) const override {
        chart_.paint(painter, size, chosen_);
    }
    std::string csv() const override { return toCsv(chart_.sweep, chart_.points); }
    void pointAt(QPointF place, QSizeF size, bool pressed) override;
    void moveChoice(QPoint direction) override;
    std::optional<Scenario> chosenExample() const override;

private:
    void offerKeys();
    void offerSpan();
    Sweep sweep() const;
    void show(RateChart chart, const QString& status);
    void tuneAndApply();

    Scene scene_;
    std::string preferred_ = "ball_speed";
    RateChart chart_;
    int chosen_ = 0;
    bool pointsAtCurve_ = false;
    QComboBox* paddle_;
    QComboBox* key_;
    std::array<QDoubleSpinBox*, 2> ends_;
    QDoubleSpinBox* rallies_;
    QDoubleSpinBox* wanted_ = nullptr;
};

} // namespace ponglab
