#include "app/window/replay_progress.h"

#include "widgets/export/progress_dialog.h"

#include <QObject>

namespace ponglab {
namespace {

struct Replaying {
    Replay replay;
    std::size_t nextCheckpoint = 0;
};

// Returns the share that is done.
double replayALittle(Replaying& replaying) {
    constexpr Tick ticksAtATime = 64;
    auto& [history, departure] = replaying.replay;
    std::size_t& next = replaying.nextCheckpoint;
    const Scenario& run = history.scenario();
    const Tick end = std::max(run.view.tick.value_or(0), run.recordedTicks() - 1);
    // A checkpoint is of the tick's start, so the last one comes just after the end.
    for (; next < run.checkpoints.size() && run.checkpoints[next].tick <= history.lastTick() + 1;
         ++next) {
        Scene scene = history.sceneAt(std::min(run.checkpoints[next].tick, history.lastTick()));
        if (scene.state.tick < run.checkpoints[next].tick) {
            advance(run, scene);
        }
        departure = departure ? departure : departureAt(run, next, scene.state);
    }
    const Tick reached = history.lastTick();
    if (reached >= end) {
        return 1;
    }
    const Tick due = next < run.checkpoints.size() ? run.checkpoints[next].tick : end;
    history.extendTo(std::min({reached + ticksAtATime, due, end}));
    return static_cast<double>(reached) / static_cast<double>(end);
}

} // namespace

void replayWithProgress(Scenario scenario, QWidget* window,
                        const std::function<void(Replay*)>& then) {
    const auto replaying = std::make_shared<Replaying>(Replaying{{History(std::move(scenario))}});
    workWithProgress(
        window, QObject::tr("Opening"), QObject::tr("Replaying the run…"),
        [replaying] { return replayALittle(*replaying); },
        [replaying, then](bool finished) { then(finished ? &replaying->replay : nullptr); });
}

} // namespace ponglab
