// Play mode's state: the screen that is up, the match, and the player's preferences.
#pragma once

#include "widgets/play/games.h"
#include "widgets/session/session.h"

namespace ponglab {

class Speaker;

enum class Screen : std::uint8_t {
    Title,
    Variants,
    Settings,
    Keys,
    PressAKey,
    ConfirmReset,
    Match,
    Paused,
    GameOver
};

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

    void start(Game game);
    void playAgain() { start(game_); }
    void pause();

    // Goes on with the match as the Lab has it, if the Lab changed it. Such a match sets no high
    // score.
    void returnFromLab(const Session& lab);

    const Outcome& outcome() const { return outcome_; }
    QString recordNote() const { return recordNote_; }

    const Preferences& preferences() const { return preferences_; }
    void prefer(const Preferences& preferences);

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
    void fullScreenWanted();
    void quitWanted();

private:
    void followMatch();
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
};

} // namespace ponglab
