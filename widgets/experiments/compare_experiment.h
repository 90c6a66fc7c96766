#pragma once

#include "widgets/experiments/compare_chart.h"
#include "widgets/experiments/experiment.h"

#include <QElapsedTimer>
#include <QTimer>

class QCheckBox;

namespace ponglab {

class NumberSlider;

class CompareExperiment : public Experiment {
    Q_OBJECT

public:
    CompareExperiment();

    void adopt(const LabSnapshot& snapshot) override;
    const CompareChart& chart() const { return chart_; }
    // Plays on to where the runs part, or skips there if it is playing. False if it is there.
    bool playToParting();
    void setPlayback(double rate);
    double playback() const { return playback_; }

protected:
    void restart() override;
    bool hasResult() const override { return !chart_.frames.empty(); }
    void paintChart(QPainter& painter, QSizeF size) const override { chart_.paint(painter, size); }
    std::string csv() const override { return toCsv(chart_.comparison); }
    void pointAt(QPointF place, QSizeF size, bool pressed) override;
    void moveChoice(QPoint direction) override;
    std::optional<Scenario> chosenExample() const override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTransport();
    void offerKeys();
    void offerChoices();
    void offerNumbers(double own, const Range& range);
    void seek(Tick tick);
    void setPlaying(bool playing);
    void elapse();

    Scenario scenario_;
    CompareChart chart_;
    int pointedRun_ = nobody;
    double playback_ = 1;
    Tick playsUntil_ = 0;
    QComboBox* key_;
    std::array<QComboBox*, 4> choices_{};
    QDoubleSpinBox* ticks_ = nullptr;
    QAction* play_ = nullptr;
    NumberSlider* playbackSlider_ = nullptr;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace ponglab
