#include "widgets/experiments/round_robin_experiment.h"

#include "widgets/experiments/arena_chart.h"
#include "widgets/look/controls.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace ponglab {

RoundRobinExperiment::RoundRobinExperiment()
    : Experiment("round-robin", tr("Round robin")),
      matches_(addNumber(tr("Matches"), "matches", 2, maxMatches, 0)) {
    QLabel* about = plainLabel(
        tr("Each controller plays each other on this court, with its default settings. A match "
           "is %1 rallies. A rally that reaches %2 returns goes to nobody.")
            .arg(ralliesPerMatch)
            .arg(mostReturns),
        "quiet");
    about->setWordWrap(true);
    form_->addRow(about);
    quietly([this] { matches_->setValue(usualMatches); });
}

void RoundRobinExperiment::adopt(const LabSnapshot& snapshot) {
    scene_ = snapshot.scene;
    roundRobin_ = {};
    restart();
}

void RoundRobinExperiment::restart() {
    say(tr("Playing matches…"));
    start([this, scene = scene_, matches = static_cast<int>(matches_->value())](
              const Executor& executor, const Job::Post& post) {
        post([this, robin = playRoundRobin(scene, matches, executor)] {
            roundRobin_ = robin;
            choose({});
        });
    });
}

void RoundRobinExperiment::paintChart(QPainter& painter, QSizeF size) const {
    paintTable(painter, size, roundRobin_, chosen_);
}

void RoundRobinExperiment::choose(QPoint cell) {
    chosen_ = cell;
    const auto name = [this](int entrant) { return tq(roundRobin_.entrants[entrant]->label); };
    const auto [share, low, high] = roundRobin_.shareWon(cell.y(), cell.x());
    say(cell.x() == cell.y() ? tr("Point at a pairing, or use the arrow keys.")
                             : tr("%1 against %2: %3 (95% interval %4 to %5). Click, or press "
                                  "Enter, to open a rally.")
                                   .arg(name(cell.y()), name(cell.x()), percent(share),
                                        percent(low), percent(high)));
    redraw();
}

void RoundRobinExperiment::pointAt(QPointF place, QSizeF size, bool /*pressed*/) {
    const QRectF first = cellOfTable(roundRobin_, size, {});
    const QPoint cell(qFloor((place.x() - first.left()) / first.width()),
                      qFloor((place.y() - first.top()) / first.height()));
    const int count = static_cast<int>(roundRobin_.entrants.size());
    choose(QRect(0, 0, count, count).contains(cell) ? cell : QPoint());
}

void RoundRobinExperiment::moveChoice(QPoint direction) {
    const int last = static_cast<int>(roundRobin_.entrants.size()) - 1;
    const QPoint next = chosen_ + direction;
    choose({std::clamp(next.x(), 0, last), std::clamp(next.y(), 0, last)});
}

std::optional<Scenario> RoundRobinExperiment::chosenExample() const {
    return chosen_.x() == chosen_.y()
               ? std::nullopt
               : std::optional{exampleOf(roundRobin_, chosen_.y(), chosen_.x())};
}

} // namespace ponglab
