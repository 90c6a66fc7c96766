#include "widgets/experiments/map_experiment.h"

#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"
#include "widgets/experiments/map_chart.h"
#include "widgets/look/controls.h"
#include "widgets/panels/number_slider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace ponglab {
namespace {

constexpr int coarseSide = 32;

} // namespace

MapAxis MapExperiment::AxisControls::chosen() const {
    return {&shotAxes()[shown], ends[0]->value(), ends[1]->value()};
}

MapExperiment::MapExperiment()
    : Experiment("map", tr("Failure map")), target_(addBox(tr("Target"), "target")),
      method_(addBox(tr("Method"), "method")),
      directionCheck_(newControl<QCheckBox>(tr("Direction check"))) {
    connect(target_, &QComboBox::activated, this, [this](int index) { aimAt(targets_[index]); });
    directionCheck_->setObjectName("direction check");
    form_->addRow(QString(), directionCheck_);
    connect(directionCheck_, &QCheckBox::clicked, this, &MapExperiment::controlChanged);
    for (const int which : {0, 1}) {
        QComboBox* box = addBox(which == 0 ? tr("Across") : tr("Up"), which == 0 ? "x" : "y");
        axes_[which] = {box, addSpan(which == 0 ? "x" : "y")};
        for (const ShotAxis& axis : shotAxes()) {
            box->addItem(withUnit(axis.label, axis.unit), qs(axis.id));
        }
        connect(box, &QComboBox::activated, this, [this, which](int index) {
            if (axes_[1 - which].shown == index) { // the two trade places
                chooseAxis(1 - which, axes_[which].shown);
            }
            chooseAxis(which, index);
        });
    }
    for (const ShotAxis& axis : shotAxes()) {
        addSlider(axis);
    }
}

void MapExperiment::addSlider(const ShotAxis& axis) {
    auto* slider = new NumberSlider(tq(axis.label), axis.range, axis.whole, qs(axis.unit));
    slider->setObjectName(qs(axis.id));
    form_->addRow(tq(axis.label), slider);
    sliders_.push_back(slider);
    connect(slider, &NumberSlider::refused, this, [this](const QString& why) { say(why, true); });
    connect(slider, &NumberSlider::chosen, this, [this, slider, &axis](double value) {
        if (value < axis.range.min || value > axis.range.max ||
            (axis.whole && value != std::round(value))) {
            say((axis.whole ? tr("%1 must be a whole number from %2 to %3.")
                            : tr("%1 must be from %2 to %3."))
                    .arg(tq(axis.label))
                    .arg(axis.range.min)
                    .arg(axis.range.max),
                true);
            slider->reject();
            return;
        }
        shot_.*axis.field = value;
        restart();
    });
}

void MapExperiment::keepOnlySliders() {
    hasOnlySliders_ = true;
    for (int row = 0; row < form_->rowCount() - std::ssize(sliders_); ++row) {
        form_->setRowVisible(row, false);
    }
}

void MapExperiment::chooseAxis(int which, int index) {
    const ShotAxis& axis = shotAxes()[index];
    const MapAxis span = usualSpan(axis, shot_);
    AxisControls& controls = axes_[which];
    quietly([&] {
        controls.shown = index;
        controls.box->setCurrentIndex(index);
        for (QDoubleSpinBox* end : controls.ends) {
            end->setDecimals(axis.whole ? 0 : 4);
            end->setRange(axis.range.min, axis.range.max);
            end->setValue(end == controls.ends.front() ? span.from : span.to);
        }
    });
}

// The choice stands for as long as the scene offers the same ones.
void MapExperiment::offerTargets() {
    const std::vector<ShotTarget> targets = targetsIn(scene_.parameters);
    if (std::exchange(targets_, targets) == targets) {
        return;
    }
    target_->clear();
    for (const ShotTarget target : targets) {
        target_->addItem(tq(nameOf(target).label), qs(nameOf(target).id));
    }
    const bool isPong = targets == std::vector{ShotTarget::Paddle};
    target_->setObjectName(isPong ? "" : "target"); // a playlist saves the controls that have names
    form_->setRowVisible(target_, !isPong && !hasOnlySliders_);
}

void MapExperiment::aimAt(ShotTarget target) {
    const std::array usual = usualAxes(target);
    const bool keepsAxes = axes_[0].shown != nobody && usual == usualAxes(shot_.target);
    shot_ = shotIn(scene_, target);
    for (const int which : {0, 1}) {
        chooseAxis(which, keepsAxes ? axes_[which].shown
                                    : static_cast<int>(usual[which] - shotAxes().data()));
    }
}

void MapExperiment::adopt(const LabSnapshot& snapshot) {
    scene_ = snapshot.scene;
    if (targetsIn(scene_.parameters).empty()) {
        applyEdit(scene_, {"paddle", {}, EditKind::Add});
    }
    offerTargets();
    aimAt(targets_[target_->currentIndex()]);
    const Ref<Method> shown = methods_.empty() ? nullptr : methods_[method_->currentIndex()];
    const bool sameSubject =
        std::exchange(scenesMethod_, shot_.rules.method->id) == shot_.rules.method->id;
    methods_ = registered<Method>(scene_.parameters.own);
    method_->clear();
    for (const Ref<Method>& method : methods_) {
        method_->addItem(tq(method->label), qs(method->id));
    }
    // The exact method's map is all one color, which is no place to start.
    const auto first = shot_.rules.method->exact
                           ? std::ranges::find(methods_, false, &Method::exact)
                           : std::ranges::find(methods_, shot_.rules.method);
    // Someone who has picked a script here, and then changed it, wants to see it again.
    const auto again = sameSubject && shown->script
                           ? std::ranges::find(methods_, shown->id, &Method::id)
                           : methods_.end();
    method_->setCurrentIndex(
        static_cast<int>((again != methods_.end() ? again : first) - methods_.begin()));
    directionCheck_->setChecked(shot_.rules.patches.directionCheck);
    restart();
}

void MapExperiment::restart() {
    shot_.rules.method = methods_[method_->currentIndex()];
    shot_.rules.patches.directionCheck = directionCheck_->isChecked();
    directionCheck_->setEnabled(shot_.rules.method->takesPatches);
    for (int index = 0; index < std::ssize(sliders_); ++index) {
        sliders_[index]->showValue(shot_.*shotAxes()[index].field);
        form_->setRowVisible(sliders_[index], index != axes_[0].shown && index != axes_[1].shown);
    }
    start([this, plan = MapPlan{shot_, axes_[0].chosen(), axes_[1].chosen()}](
              const Executor& executor, const Job::Post& post) {
        executor.announceTotal(coarseSide + fullMapSide);
        for (const int side : {coarseSide, fullMapSide}) {
            post([this, map = drawMap(plan, side, executor)] {
                map_ = map;
                cells_ = {};
                choose(chosen_);
            });
        }
    });
}

void MapExperiment::paintChart(QPainter& painter, QSizeF size) const {
    if (std::exchange(cellsTheme_, themeInUse()) != themeInUse() || cells_.isNull()) {
        cells_ = imageOfCells(map_);
    }
    paintMap(painter, size, map_, cells_, chosenCell());
}

std::optional<QPoint> MapExperiment::chosenCell() const {
    const auto index = [this](double share) {
        return std::clamp(static_cast<int>(share * map_.side), 0, map_.side - 1);
    };
    return chosen_ ? std::optional{QPoint(index(chosen_->x()), index(chosen_->y()))} : std::nullopt;
}

void MapExperiment::choose(std::optional<QPointF> shares) {
    chosen_ = shares;
    say(chosen_ ? tr("%1. Click, or press Enter, to step through it.")
                      .arg(describeCell(map_, *chosenCell()))
                : tr("Each cell is one shot. Point at one, or use the arrow keys, to see it."));
    redraw();
}

void MapExperiment::pointAt(QPointF place, QSizeF size, bool /*pressed*/) {
    const QRectF area = mapArea(size);
    choose(area.contains(place)
               ? std::optional{QPointF((place.x() - area.left()) / area.width(),
                                       (area.bottom() - place.y()) / area.height())}
               : std::nullopt);
}

void MapExperiment::moveChoice(QPoint direction) {
    const QPointF next =
        chosen_.value_or(QPointF(0.5, 0.5)) + QPointF(direction.x(), -direction.y()) / 64;
    choose(QPointF(std::clamp(next.x(), 0.0, 1.0), std::clamp(next.y(), 0.0, 1.0)));
}

std::optional<Scenario> MapExperiment::chosenExample() const {
    const std::optional<QPoint> cell = chosenCell();
    return cell ? std::optional{scenarioOf(map_.shotAt(cell->x(), cell->y()))} : std::nullopt;
}

} // namespace ponglab
