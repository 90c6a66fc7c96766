#include "app/window/replay_progress.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProgressDialog>

namespace ponglab {

std::optional<Replay> replayWithProgress(Scenario scenario, QWidget* window) {
    constexpr Tick ticksAtATime = 64;
    constexpr int patience = 300; // ms before the dialog shows
    constexpr int pace = 40;      // ms between its updates

    Replay replay{History(std::move(scenario))};
    History& history = replay.history;
    const Scenario& run = history.scenario();
    const Tick end = std::max(run.view.tick.value_or(0), run.recordedTicks() - 1);
    std::optional<QProgressDialog> progress;
    QElapsedTimer sinceShown;
    sinceShown.start();
    for (std::size_t next = 0;;) {
        // A checkpoint is of the tick's start, so the last one comes just after the end.
        for (;
             next < run.checkpoints.size() && run.checkpoints[next].tick <= history.lastTick() + 1;
             ++next) {
            Scene scene = history.sceneAt(std::min(run.checkpoints[next].tick, history.lastTick()));
            if (scene.state.tick < run.checkpoints[next].tick) {
                advance(run, scene);
            }
            replay.departure =
                replay.departure ? replay.departure : departureAt(run, next, scene.state);
        }
        if (history.lastTick() >= end) {
            return replay;
        }
        const Tick due = next < run.checkpoints.size() ? run.checkpoints[next].tick : end;
        history.extendTo(std::min({history.lastTick() + ticksAtATime, due, end}));
        if (sinceShown.elapsed() < (progress ? pace : patience)) {
            continue;
        }
        if (!progress) {
            progress.emplace(QObject::tr("Replaying the run…"), QObject::tr("Cancel"), 0, 1000,
                             window);
            progress->setWindowTitle(QObject::tr("Opening"));
            progress->setWindowModality(Qt::ApplicationModal);
            progress->setMinimumDuration(0);
            progress->show();
        }
        progress->setValue(static_cast<int>(999 * history.lastTick() / end));
        QCoreApplication::processEvents();
        if (progress->wasCanceled()) {
            return std::nullopt;
        }
        sinceShown.start();
    }
}

} // namespace ponglab
