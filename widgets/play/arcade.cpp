#include "widgets/play/arcade.h"

#include "core/files/presets.h"
#include "core/game/score.h"
#include "widgets/play/match_picture.h"
#include "widgets/sound/speaker.h"

#include <QRandomGenerator>

namespace ponglab {
namespace {

constexpr Tick longestDemo = 20'000; // a title screen that is left up must not fill the memory

template <typename Timed>
std::vector<Timed> upTo(const std::vector<Timed>& all, Tick tick) {
    return {all.begin(), std::ranges::upper_bound(all, tick, {}, &Timed::tick)};
}

} // namespace

Arcade::Arcade(Speaker& speaker)
    : speaker_(speaker), preferences_(loadPreferences()), match_(loadPreset("classic")),
      demo_(loadPreset("lab")) {
    speaker.listenTo(match_);
    connect(&match_, &Session::frameChanged, this, &Arcade::followMatch);
    connect(&demo_, &Session::frameChanged, this, [this] {
        if (demo_.cursor() > longestDemo && demo_.scene().state.balls[0].waiting) {
            QTimer::singleShot(0, &demo_, &Session::reset);
        }
    });
    setVolumes();
}

void Arcade::show(Screen screen) {
    screen_ = screen;
    const bool isSetting =
        screen == Screen::Settings || screen == Screen::Keys || screen == Screen::PressAKey;
    overMatch_ = isSetting ? overMatch_
                           : screen == Screen::Match || screen == Screen::Paused ||
                                 screen == Screen::GameOver;
    notice.clear();
    match_.playback().setPlaying(active_ && screen == Screen::Match);
    demo_.playback().setPlaying(active_ && !showsMatch());
    emit changed();
}

void Arcade::setActive(bool active) {
    active_ = active;
    setVolumes();
    show(!active && screen_ == Screen::Match ? Screen::Paused : screen_);
}

void Arcade::start(Game game) {
    game_ = std::move(game);
    outcome_ = {};
    edited_ = false;
    countdown_ = 0;
    screen_ = Screen::Paused; // the old match's end is not this one's
    match_.open(matchOf(game_, preferences_, QRandomGenerator::global()->generate()));
    show(Screen::Match);
}

void Arcade::pause() {
    if (screen_ == Screen::Match) {
        show(Screen::Paused);
    }
}

void Arcade::returnFromLab(const Session& lab) {
    const Scenario& ours = match_.history().scenario();
    const Scenario& theirs = lab.history().scenario();
    if (ours.edits != theirs.edits ||
        upTo(ours.inputs, match_.cursor()) != upTo(theirs.inputs, match_.cursor())) {
        edited_ = true;
        recordNote_ = tr("Edited in the Lab, so it sets no high score.");
        screen_ = Screen::Paused;
        match_.open({.title = ours.title,
                     .start = theirs.start,
                     .inputs = upTo(theirs.inputs, lab.cursor()),
                     .edits = upTo(theirs.edits, lab.cursor()),
                     .view = {.tick = lab.cursor()}});
        for (int paddle = 0; paddle < match_.scene().parameters.paddleCount(); ++paddle) {
            if (match_.scene().state.paddles[paddle].input.move != 0) {
                match_.steer(paddle, {}); // the key that was down then is not down now
            }
        }
    }
    // A ball in flight, or about to be, would be on the player before they had their hands back.
    show(matchOver(match_.scene())         ? Screen::GameOver
         : countdownOf(match_.scene()) > 2 ? Screen::Match
                                           : Screen::Paused);
}

void Arcade::prefer(const Preferences& preferences) {
    if (!savePreferences(std::exchange(preferences_, preferences), preferences)) {
        notice = tr("That holds for now, but it could not be saved.");
    }
    setVolumes();
    emit changed();
}

void Arcade::followMatch() {
    const Scene& scene = match_.scene();
    outcome_.score = scene.state.score;
    outcome_.topSpeed = std::max(outcome_.topSpeed, topSpeed(scene.state));
    outcome_.longestRally = std::max(
        outcome_.longestRally, std::ranges::max(scene.state.balls, {}, &Ball::returns).returns);
    if (screen_ != Screen::Match) {
        return;
    }
    // The goal has a sound of its own, so the count is silent on its first beat.
    if (const int count = countdownOf(scene);
        std::exchange(countdown_, count) > count && count > 0) {
        speaker_.play(Cue::Count);
    }
    if (matchOver(scene)) {
        finish();
    } else if (match_.frame().next.error) {
        show(Screen::Paused);
    }
}

void Arcade::finish() {
    const Record record = edited_ ? Record::NotBeaten : submitScore(game_, preferences_, outcome_);
    if (!edited_) {
        recordNote_ = QStringList{
            highScoreText(game_, preferences_), tr("A new high score!"),
            tr("A new high score, but it could not be saved.")}[static_cast<int>(record)];
    }
    const Parameters& parameters = match_.scene().parameters;
    const int team = lonePlayersTeam(parameters);
    const bool lost = parameters.match.scoring == Scoring::Goals
                          ? team != nobody && outcome_.score[team] < outcome_.score[1 - team]
                          : record != Record::Beaten;
    speaker_.play(lost ? Cue::Lost : Cue::Won);
    show(Screen::GameOver);
}

// Loudness is heard roughly as the square root of amplitude.
void Arcade::setVolumes() {
    const auto amplitude = [](int volume) {
        return std::pow(static_cast<double>(volume) / fullVolume, 2);
    };
    speaker_.setVolumes(amplitude(preferences_.effectsVolume),
                        active_ ? amplitude(preferences_.musicVolume) : 0);
}

} // namespace ponglab
