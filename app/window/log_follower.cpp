#include "app/window/log_follower.h"

#include "app/files/log_file.h"
#include "core/diagnosis/proposal.h"
#include "core/judge/read_log.h"
#include "core/judge/replay.h"
#include "core/parameters/input_error.h"
#include "widgets/session/session.h"

#include <QApplication>
#include <QElapsedTimer>

#include <utility>

namespace ponglab {
namespace {

constexpr int shortestWait = 400; // ms

} // namespace

// It polls, since a watcher would report every one of the game's writes.
LogFollower::LogFollower(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&timer_, &QTimer::timeout, this, &LogFollower::catchUp);
    connect(&session, &Session::replaced, &timer_, &QTimer::stop);
}

void LogFollower::follow(std::shared_ptr<LogFile> file) {
    file_ = std::move(file);
    hasGrown_ = false;
    timer_.start(shortestWait);
}

void LogFollower::catchUp() {
    const Scenario& shown = session_.history().scenario();
    if (!shown.edits.empty() || session_.onDetour() ||
        QApplication::activeModalWidget() != nullptr) {
        return;
    }
    QElapsedTimer clock;
    clock.start();
    const Ref<GameLog> old = logOf(shown.start);
    const bool wasAtEnd = session_.cursor() >= old->lastTick();
    try {
        const LogFile::Change change = file_->catchUp();
        const LogTable& table = file_->table();
        if (change == LogFile::Change::None) {
            return;
        }
        if (change == LogFile::Change::Replaced) { // the game was run again, perhaps changed
            StatedConventions stated = table.statement;
            stated.merge(old->reading.stated());
            session_.open(scenarioOfLog(table, proposeReading(table, stated)));
        } else {
            // More rows may tell more of the game's habits, up to a point.
            const bool isSettled = old->rows.size() >= mostFittedRows;
            Scenario grown = scenarioOfLog(
                table, isSettled ? old->reading : proposeReading(table, old->reading.stated()));
            const std::optional<Tick> sameUpTo = firstChange(*old, *logOf(grown.start));
            session_.grow(std::move(grown), sameUpTo);
            // Played from its first row, it would lag behind the game for good.
            if (!std::exchange(hasGrown_, true) && session_.playback().playing()) {
                session_.seek(old->lastTick());
                session_.playback().setPlaying(true);
            }
        }
        if (wasAtEnd || change == LogFile::Change::Replaced) {
            session_.playback().setPlaying(true);
        }
    } catch (const InputError&) {
        return; // a game that has just started has no rows yet
    }
    // A long log takes a while to judge, and the window must stay usable.
    timer_.start(std::max(shortestWait, 10 * static_cast<int>(clock.elapsed())));
}

} // namespace ponglab
