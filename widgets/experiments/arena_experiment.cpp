#include "widgets/experiments/arena_experiment.h"

#include "core/study/tuner.h"
#include "widgets/look/controls.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <fmt/format.h>

namespace ponglab {

ArenaExperiment::ArenaExperiment()
    : Experiment("arena", tr("Arena")), paddle_(addBox(tr("AI"), "paddle")),
      key_(addBox(tr("Against"), "key")), ends_(addSpan("key")),
      rallies_(addNumber(tr("Rallies"), "rallies", 20, maxRallies, 0)) {
    QLabel* about =
        plainLabel(tr("Tune finds the value that gives a wanted return rate, checks it on fresh "
                      "seeds, and applies it."),
                   "quiet");
    about->setWordWrap(true);
    about->setContentsMargins(0, 14, 0, 0);
    form_->addRow(about);
    wanted_ = addNumber(tr("Wanted %"), "wanted", 1, 100, 1);
    disconnect(wanted_, nullptr, this, nullptr);
    auto* button = newControl<QPushButton>(tr("Tune"));
    button->setObjectName("tune");
    form_->addRow(QString(), button);
    quietly([this] {
        rallies_->setValue(Sweep().rallies);
        wanted_->setValue(75);
    });
    connect(button, &QPushButton::clicked, this, &ArenaExperiment::tuneAndApply);
    connect(paddle_, &QComboBox::activated, this, &ArenaExperiment::offerKeys);
    connect(key_, &QComboBox::activated, this, [this] {
        preferred_ = key_->currentData().toString().toStdString();
        offerSpan();
    });
}

void ArenaExperiment::adopt(const LabSnapshot& snapshot) {
    scene_ = snapshot.scene;
    chart_ = {};
    paddle_->clear();
    for (int paddle = 0; paddle < scene_.parameters.paddleCount(); ++paddle) {
        if (const PaddleSettings& settings = scene_.parameters.paddles[paddle];
            !isHuman(settings)) {
            paddle_->addItem(
                tr("%1, %2").arg(tq(settings.controller->label), tq(nameOf(settings.side))),
                paddle);
        }
    }
    paddle_->setCurrentIndex(paddle_->findData(subjectFor(scene_, preferred_)));
    offerKeys();
    restart();
}

void ArenaExperiment::offerKeys() {
    key_->clear();
    const std::vector<std::string> keys = paddle_->currentIndex() < 0
                                              ? std::vector<std::string>{"ball_speed"}
                                              : sweepKeys(scene_, paddle_->currentData().toInt());
    for (const std::string& key : keys) {
        key_->addItem(fullLabelOfKey(scene_, key), qs(key));
        key_->setItemData(key_->count() - 1, qs(key), Qt::ToolTipRole);
    }
    key_->setCurrentIndex(std::max(key_->findData(qs(preferred_)), 0));
    key_->view()->setMinimumWidth(key_->view()->sizeHintForColumn(0) + 24);
    offerSpan();
}

void ArenaExperiment::offerSpan() {
    const std::string key = key_->currentData().toString().toStdString();
    const Sweep usual = usualSweep(scene_, paddle_->currentData().toInt(), key);
    const Range range = findControl(scene_, key).setting.parameter->range;
    quietly([&] {
        for (QDoubleSpinBox* end : ends_) {
            end->setRange(range.min, range.max);
            end->setValue(end == ends_.front() ? usual.from : usual.to);
        }
    });
}

Sweep ArenaExperiment::sweep() const {
    return {.scene = scene_,
            .paddle = paddle_->currentIndex() < 0 ? nobody : paddle_->currentData().toInt(),
            .key = key_->currentData().toString().toStdString(),
            .from = ends_[0]->value(),
            .to = ends_[1]->value(),
            .rallies = static_cast<int>(rallies_->value())};
}

void ArenaExperiment::restart() {
    say(tr("Playing rallies…"));
    start([this, plan = sweep()](const Executor& executor, const Job::Post& post) {
        post([this, chart = RateChart{plan, measure(plan, executor)}] {
            show(chart, tr("Point at the curve for the details. Click, or press Enter, to open a "
                           "rally from that point."));
        });
    });
}

void ArenaExperiment::tuneAndApply() {
    wanted_->interpretText();
    say(tr("Tuning…"));
    start([this, plan = sweep(), wanted = wanted_->value() / 100](const Executor& executor,
                                                                  const Job::Post& post) {
        post([this, plan, tuning = tune(plan, wanted, executor)] {
            show({plan, tuning.points, tuning.found},
                 qs(tuning.sentence) + (tuning.found ? tr(" It is applied.") : ""));
            if (tuning.found) {
                const Edit edit =
                    parseAssignment(scene_, fmt::format("{}={}", plan.key, tuning.found->value));
                applyEdit(scene_, edit);
                emit tuned(edit);
            }
        });
    });
}

void ArenaExperiment::show(RateChart chart, const QString& status) {
    chart_ = std::move(chart);
    chosen_ = static_cast<int>(chart_.points.size()) / 2;
    say(status);
    redraw();
}

void ArenaExperiment::pointAt(QPointF place, QSizeF size, bool /*pressed*/) {
    const Plot plot = chart_.plotIn(size);
    pointsAtCurve_ = plot.area.adjusted(-8, -8, 8, 8).contains(place);
    if (pointsAtCurve_) {
        const auto nearest =
            std::ranges::min_element(chart_.points, {}, [&](const ArenaPoint& point) {
                return std::abs(plot.at(point.value, 0).x() - place.x());
            });
        chosen_ = static_cast<int>(nearest - chart_.points.begin());
        redraw();
    }
}

void ArenaExperiment::moveChoice(QPoint direction) {
    chosen_ = std::clamp(chosen_ + direction.x(), 0, static_cast<int>(chart_.points.size()) - 1);
    pointsAtCurve_ = true;
    redraw();
}

std::optional<Scenario> ArenaExperiment::chosenExample() const {
    const auto& [value, tally] = chart_.points[chosen_];
    return pointsAtCurve_
               ? std::optional{scenarioOfRally(chart_.sweep.arenaAt(value), chart_.sweep.paddle,
                                               tally.firstLost.value_or(0))}
               : std::nullopt;
}

} // namespace ponglab
