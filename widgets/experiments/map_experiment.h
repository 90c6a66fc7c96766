#pragma once

#include "core/study/failure_map.h"
#include "widgets/experiments/experiment.h"

class QCheckBox;

namespace ponglab {

class NumberSlider;

class MapExperiment : public Experiment {
    Q_OBJECT

public:
    MapExperiment();

    void adopt(const LabSnapshot& snapshot) override;
    // Hides the choice of method and axes.
    void keepOnlySliders();
    const FailureMap& map() const { return map_; }

protected:
    void restart() override;
    bool hasResult() const override { return map_.side > 0; }
    void paintChart(QPainter& painter, QSizeF size) const override;
    std::string csv() const override { return toCsv(map_); }
    void pointAt(QPointF place, QSizeF size, bool pressed) override;
    void moveChoice(QPoint direction) override;
    std::optional<Scenario> chosenExample() const override;

private:
    struct AxisControls {
        QComboBox* box = nullptr;
        std::array<QDoubleSpinBox*, 2> ends{};
        int shown = nobody; // the axis that the ends belong to

        MapAxis chosen() const;
    };

    void addSlider(const ShotAxis& axis);
    void offerTargets();
    void aimAt(ShotTarget target);
    void chooseAxis(int which, int index);
    void choose(std::optional<QPointF> shares);
    std::optional<QPoint> chosenCell() const;

    Scene scene_;
    std::vector<ShotTarget> targets_;
    bool hasOnlySliders_ = false;
    Shot shot_;
    FailureMap map_;
    std::optional<QPointF> chosen_; // as shares of the axes, so that it outlasts a coarse map
    mutable QImage cells_;
    mutable Theme cellsTheme_ = Theme::Dark;
    std::vector<Ref<Method>> methods_;
    std::string scenesMethod_; // as method_ lists them
    QComboBox* target_;
    QComboBox* method_;
    QCheckBox* directionCheck_;
    std::array<AxisControls, 2> axes_;
    std::vector<NumberSlider*> sliders_; // by axis
};

} // namespace ponglab
