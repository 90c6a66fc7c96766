// Tests a game while the window stays alive: on a thread of a desktop, and in a browser as each of
// the game's replies comes.
#pragma once

#include "core/mending/game_test.h"
#include "widgets/games/game_files.h"

#include <QObject>

namespace ponglab {

struct GameOptions {
    std::uint32_t seed = 0;
    probe::Hints hints;
    QString python; // empty: the first that has the game's library
};

// Empty if such a game can be run here.
QString whyNotRunnable(Language language);

// For a game that cannot even be started.
inline probe::GameReport reportOfFailure(const std::string& why) {
    return {.text = why, .doubt = why};
}

// Destroying it ends the game.
class GameRunner : public QObject {
    Q_OBJECT

public:
    GameRunner();
    ~GameRunner() override;

    // Call one of these, once. Only a user's own wish may lead here.
    void test(const GameFolder& folder, const GameOptions& options);
    // In the game's own window, while its log grows.
    void watch(const GameFolder& folder, const GameOptions& options);

signals:
    void progressed(const QString& activity, double share);
    void logStarted(const QString& path);
    // Of `watch`, it has no findings, and says why the game has ended.
    void ended(const std::shared_ptr<const ponglab::probe::GameReport>& report);

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace ponglab
