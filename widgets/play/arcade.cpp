#include "widgets/play/arcade.h"

#include "core/explain/hindsight.h"
#include "core/files/presets.h"
#include "core/game/score.h"
#include "core/game/serve.h"
#include "widgets/platform/abilities.h"
#include "widgets/sound/speaker.h"

#include <QRandomGenerator>

namespace ponglab {
namespace {

constexpr Tick longestDemo = 20'000; // a title screen that is left up must not fill the memory

// How long the picture dwells on a hit, in seconds.
constexpr double dwellOnFastest = 0.03;
constexpr double dwellOnSmash = 0.06;

int countToServe(const Scene& scene) {
    const auto waitsForItsTime = [&](const Ball& ball) {
        return ball.waiting && !aimOf(scene.parameters, ball);
    };
    if (!std::ranges::all_of(scene.state.balls, waitsForItsTime) || matchOver(scene) ||
        scene.parameters.serve.delay == 0) {
        return 0;
    }
    const double waited = std::ranges::max(scene.state.balls, {}, &Ball::clock).clock;
    return std::clamp(3 - static_cast<int>(3 * waited / scene.parameters.serve.delay), 1, 3);
}

bool needsNoWarning(const Scene& scene) {
    return countToServe(scene) == 3 ||
           std::ranges::all_of(scene.state.balls, [&](const Ball& ball) {
               return aimOf(scene.parameters, ball).has_value();
           });
}

int hitsByPlayers(const History& history) {
    const Parameters& parameters = history.scenario().start.parameters;
    return static_cast<int>(
        std::ranges::count_if(history.chronicle().marks(), [&](const Mark& mark) {
            const int paddle = paddleOn(parameters, mark.side);
            return mark.kind == MarkKind::PaddleContact && paddle != nobody &&
                   isHuman(parameters.paddles[paddle]);
        }));
}

template <typename Timed>
std::vector<Timed> upTo(const std::vector<Timed>& all, Tick tick) {
    return {all.begin(), std::ranges::upper_bound(all, tick, {}, &Timed::tick)};
}

} // namespace

Arcade::Arcade(Speaker& speaker)
    : speaker_(speaker), preferences_(loadPreferences()), match_(loadPreset("classic")),
      demo_(loadPreset("lab")), hands_(abilities().isHandheld ? Hands::Touch : Hands::Keys) {
    beat_.setInterval(500);
    connect(&beat_, &QTimer::timeout, this, &Arcade::countDown);
    connect(&match_.playback(), &Playback::contactPlayed, this, &Arcade::weighHit);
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
    overMatch_ = isSetting ? overMatch_ : screen >= Screen::Resuming;
    screen == Screen::Resuming ? beat_.start() : beat_.stop();
    notice.clear();
    match_.playback().setPlaying(active_ && screen == Screen::Match);
    demo_.playback().setPlaying(active_ && !showsMatch());
    emit changed();
}

void Arcade::setActive(bool active) {
    active_ = active;
    setVolumes();
    if (!active) {
        pause();
    }
    show(screen_);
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

// A level of Breakout begins anew, with none of the score that came before.
void Arcade::playAgain() {
    start(game_.series == Series::Breakout ? breakoutGame(game_.stage) : game_);
}

void Arcade::pause() {
    if (screen_ == Screen::Match || screen_ == Screen::Resuming) {
        show(Screen::Paused);
    }
}

void Arcade::resume() {
    if (needsNoWarning(match_.scene())) {
        show(Screen::Match);
        return;
    }
    countdown_ = 3;
    show(Screen::Resuming);
}

void Arcade::countDown() {
    if (screen_ != Screen::Resuming) {
        return;
    }
    speaker_.play(Cue::Count);
    --countdown_;
    show(countdown_ > 0 ? Screen::Resuming : Screen::Match);
}

int Arcade::countdown() const {
    return screen_ == Screen::Resuming ? countdown_ : countToServe(match_.scene());
}

bool Arcade::hasMissToExplain() const {
    return lastLostPoint(match_.history(), match_.cursor()) != nullptr;
}

std::optional<Game> Arcade::gameWon() const {
    return playerWon(match_.scene()) && !edited_ ? nextGame(game_, match_.scene()) : std::nullopt;
}

void Arcade::setHands(Hands hands) {
    if (std::exchange(hands_, hands) != hands) {
        emit changed();
    }
}

void Arcade::returnFromLab(const Session& lab) {
    const Scenario& ours = match_.history().scenario();
    const Scenario& theirs = lab.history().scenario();
    if (ours.edits != theirs.edits ||
        upTo(ours.inputs, match_.cursor()) != upTo(theirs.inputs, match_.cursor())) {
        edited_ = true;
        recordNote_ = game_.series == Series::None
                          ? tr("Edited in the Lab, so it sets no high score.")
                          : tr("Edited in the Lab, so it does not count.");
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
    show(matchOver(match_.scene())        ? Screen::GameOver
         : needsNoWarning(match_.scene()) ? Screen::Match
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
    if (const int count = countToServe(scene);
        std::exchange(countdown_, count) > count && count > 0) {
        speaker_.play(Cue::Count);
    }
    if (matchOver(scene)) {
        finish();
    } else if (match_.frame().next.error) {
        show(Screen::Paused);
    }
}

// With several balls, a pause for one would trip the player who is watching another.
void Arcade::weighHit(const Contact& contact) {
    const Parameters& parameters = match_.scene().parameters;
    if (preferences_.reducedMotion == 0 && contact.collider.isPaddle() &&
        parameters.ballCount() == 1) {
        const HitWeight weight = weightOf(contact, parameters);
        match_.playback().dwell(weight.smashed ? dwellOnSmash : dwellOnFastest * weight.speed);
    }
}

void Arcade::finish() {
    const Scene& end = match_.scene();
    outcome_.hits = hitsByPlayers(match_.history());
    const Record record = edited_ ? Record::NotBeaten : submitScore(game_, preferences_, outcome_);
    if (!edited_) {
        recordNote_ = QStringList{
            highScoreText(game_, preferences_), tr("A new high score!"),
            tr("A new high score, but it could not be saved.")}[static_cast<int>(record)];
        if (playerWon(end) && !recordCleared(game_)) {
            recordNote_ = tr("Your progress could not be saved.");
        }
    }
    const bool isCheered = end.parameters.match.scoring == Scoring::Goals
                               ? lonePlayersTeam(end.parameters) == nobody
                               : record == Record::Beaten;
    speaker_.play(playerWon(end) || isCheered ? Cue::Won : Cue::Lost);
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
