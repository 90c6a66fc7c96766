// Play mode's state: the screen that is up, the match, and the player's preferences.
#pragma once

#include "widgets/play/records.h"
#include "widgets/session/session.h"

namespace ponglab {

class Speaker;

enum class Screen : std::uint8_t {
    Title,
    Ladder,
    Party,
    Breakout,
    Variants,
    Settings,
    Keys,
    PressAKey,
    ConfirmReset,
    Resuming,
    Match,
    Paused,
    GameOver
};

inline constexpr int screenCount = static_cast<int>(Screen::GameOver) + 1;

// What the player last used, which the hints then speak of.
enum class Hands : std::uint8_t { Keys, Gamepad, Touch };

class Arcade : public QObject {
    Q_OBJECT

public:
    explicit Arcade(Speaker& speaker);

    Screen screen() const { return screen_; }
    void show(Screen screen);

    // Whether Play is the mode on show. Leaving it pauses the match.
    void setActive(bool active);

    Session& match() { return match_; }
    Session& demo() { return demo_; }
    // Behind its menu too, as when the settings were opened from the pause.
    bool showsMatch() const { return overMatch_; }

    const Game& game() const { return game_; }
    void start(Game game);
    void playAgain();
    void pause();
    // With a ball in flight, it first counts down.
    void resume();
    // One beat of that count. A timer calls this.
    void countDown();
    // 3, 2 or 1 before a match goes on or a ball is served; otherwise 0.
    int countdown() const;

    // Whether a player has lost a point of this match.
    bool hasMissToExplain() const;

    // Goes on with the match as the Lab has it, if the Lab changed it. Such a match sets no high
    // score.
    void returnFromLab(const Session& lab);

    const Outcome& outcome() const { return outcome_; }
    QString recordNote() const { return recordNote_; }
    // What the match that is over leads on to, if it was won.
    std::optional<Game> gameWon() const;

    const Preferences& preferences() const { return preferences_; }
    void prefer(const Preferences& preferences);

    Hands hands() const { return hands_; }
    void setHands(Hands hands);

    // The level that Breakout's menu would start.
    int breakoutLevel = 0;

    // A line for the menu on show, until the next change of screen.
    QString notice;

    // The Lab's scene, if a script runs in it.
    std::function<std::optional<Game>()> ownGame;

    // The action that the next key is for: a player and a direction.
    std::pair<int, int> rebinding;

signals:
    void changed();
    void labWanted();
    void lessonsWanted();
    void experimentsWanted();
    void whyWanted();
    void insightWanted(int rung);
    void returnWanted(); // from either of those
    void fullScreenWanted();
    void quitWanted();

private:
    void followMatch();
    void weighHit(const Contact& contact);
    void finish();
    void setVolumes();

    Speaker& speaker_;
    Preferences preferences_;
    Session match_;
    Session demo_;
    Screen screen_ = Screen::Title;
    bool overMatch_ = false;
    bool active_ = false;
    Game game_;
    bool edited_ = false;
    Outcome outcome_;
    QString recordNote_;
    int countdown_ = 0;
    QTimer beat_{this};
    Hands hands_;
};

} // namespace ponglab
