// Runs a game under its probe, in a scratch copy of its folder.
#pragma once

#include "core/program/conversation.h"
#include "widgets/games/game_runner.h"

#include <QTemporaryDir>

#include <atomic>

namespace ponglab {

// Use it on the thread that made it. Its functions throw InputError if the game cannot be started,
// and Canceled once `abandoned` is set.
class GameProcess : public probe::Link {
public:
    GameProcess(const GameFolder& folder, const QString& python,
                const std::atomic<bool>& abandoned);

    void start(const probe::Staging& staging) override;
    std::string ask(const std::string& commands, int takes) override;
    void announce(const std::string& activity, double share) override {
        onProgress(activity, share);
    }

    // For a game that is played by hand: the whole lines that have come, and at last an `ended`.
    std::string listen();
    void send(const std::string& commands) { pipe_->send(commands); }

    // If Pong Lab is killed.
    void alsoRemove(const QString& folder) { litter_ << folder; }

    std::function<void(const std::string&, double)> onProgress = [](const std::string&, double) {};

private:
    void launch();

    const std::atomic<bool>& abandoned_;
    QTemporaryDir scratch_;
    QStringList litter_{scratch_.path()};
    QString workingFolder_;
    QStringList interpreters_; // the first is in use
    bool hasWorked_ = false;
    probe::Staging staging_;
    std::string partOfLine_;
    std::string lastError_;
    std::unique_ptr<Pipe> pipe_; // after the scratch folder, so that it ends before that is removed
};

} // namespace ponglab
