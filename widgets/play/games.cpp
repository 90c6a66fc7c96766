#include "widgets/play/games.h"

#include "core/files/presets.h"
#include "widgets/look/theme.h"
#include "widgets/session/store.h"

namespace ponglab {
namespace {

constexpr int highestScore = 1'000'000'000;

bool isRival(const PaddleSettings& paddle) {
    return listsKey(paddle.controller->settings, "level");
}

bool hasRival(const Parameters& parameters) {
    return std::ranges::any_of(parameters.paddles, isRival);
}

void ensureMatchEnds(MatchRules& rules) {
    if (rules.scoreLimit > 0 || rules.lives > 0) {
        return;
    }
    switch (rules.scoring) {
    case Scoring::Goals: rules.scoreLimit = 7; break;
    case Scoring::Survival: rules.lives = 1; break;
    case Scoring::Hits:
    case Scoring::Bricks: rules.lives = 3; break;
    }
}

enum class Measure : std::uint8_t { Points, Margin, Rally };

Measure measureOf(const Parameters& parameters) {
    if (parameters.match.scoring != Scoring::Goals) {
        return Measure::Points;
    }
    return lonePlayersTeam(parameters) == nobody ? Measure::Rally : Measure::Margin;
}

// Each level of the rival has a high score of its own.
QString scoreKey(const Game& game, const Preferences& preferences) {
    const QString level = QStringList{"easy", "medium", "hard", "expert"}[preferences.level];
    return hasRival(game.scenario.start.parameters) ? qs(game.preset) + "/" + level
                                                    : qs(game.preset) + "/best";
}

} // namespace

Game presetGame(const std::string& id) {
    return {id, loadPreset(id)};
}

std::optional<Game> scriptedGame(const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    bool scripted = parameters.collision.method->script || parameters.collision.response->script;
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        scripted = scripted || parameters.paddles[paddle].controller->script ||
                   methodAt(parameters, paddle)->script || responseAt(parameters, paddle)->script;
    }
    if (!scripted) {
        return std::nullopt;
    }
    Game game{"", momentOf(scene, "Your own code")};
    State& state = game.scenario.start.state;
    state.score = {};
    state.goals = 0;
    // A shot from the check has paddles that only stand there. One of them becomes an opponent.
    if (Scene& start = game.scenario.start;
        parameters.paddleCount() == 2 && std::ranges::all_of(parameters.paddles, isHuman)) {
        applyEdit(start, {"paddle.1.controller", "rival"});
        std::erase_if(game.scenario.inputs,
                      [](const TimedInput& held) { return held.paddle == 1; });
    }
    return game;
}

std::vector<std::string> variantIds() {
    std::vector<std::string> ids = presetIds();
    std::erase_if(ids, [](const std::string& id) {
        return listsKey("lab classic two-player racquetball", id) ||
               loadPreset(id).start.parameters.paddles.empty();
    });
    return ids;
}

Scenario matchOf(const Game& game, const Preferences& preferences, std::uint32_t seed) {
    Scenario match{.title = game.scenario.title, .start = game.scenario.start};
    Parameters& parameters = match.start.parameters;
    parameters.seed = seed;
    ensureMatchEnds(parameters.match);
    parameters.serve.delay = std::max(parameters.serve.delay, 1.5);
    parameters.collision.steepestAngle = std::min(parameters.collision.steepestAngle, 62.0);
    if (!hasRival(parameters) &&
        parameters.collision.shakeEvery == 0) { // a rival's own errors break any loop
        parameters.collision.shakeEvery = 12;
    }
    // The player's own code stays, bugs and all.
    const auto isMended = [&](const Ref<Method>& method) {
        return preferences.originalBugs == 0 && isBuiltIn(method);
    };
    if (isMended(parameters.collision.method)) {
        parameters.collision.method = exactMethod();
    }
    for (PaddleSettings& paddle : parameters.paddles) {
        paddle.ai.level =
            game.preset.empty() ? paddle.ai.level : static_cast<Level>(preferences.level);
        paddle.method = isMended(paddle.method) ? nullptr : paddle.method;
    }
    if (!parameters.paddles.empty() && std::ranges::count_if(parameters.paddles, isHuman) == 0) {
        const auto unscripted = [](const PaddleSettings& paddle) {
            return isBuiltIn(paddle.controller);
        };
        std::ranges::max_element(parameters.paddles, {}, unscripted)->controller =
            humanController();
    }
    match.start.state.obstacleHits.clear();
    if (parameters.paddles.empty() && !isPlainPong(parameters)) {
        return match; // nobody plays, so it is only watched as it was set up
    }
    for (Ball& ball : match.start.state.balls) {
        ball = {.position = parameters.court.size / 2};
    }
    return match;
}

int lonePlayersTeam(const Parameters& parameters) {
    std::array<bool, 2> played{};
    for (const PaddleSettings& paddle : parameters.paddles) {
        played[teamOf(paddle.side)] |= isHuman(paddle);
    }
    return played[0] == played[1] ? nobody : static_cast<int>(played[1]);
}

QString highScoreText(const Game& game, const Preferences& preferences) {
    const std::optional<int> best =
        Store::forScores().read(scoreKey(game, preferences), -highestScore, highestScore);
    if (!best || game.preset.empty()) {
        return {};
    }
    switch (measureOf(game.scenario.start.parameters)) {
    case Measure::Points: return QObject::tr("best: %1").arg(*best);
    case Measure::Rally: return QObject::tr("best rally: %1").arg(*best);
    case Measure::Margin: break;
    }
    const QString label =
        hasRival(game.scenario.start.parameters)
            ? QObject::tr("best on %1").arg(scoreKey(game, preferences).section('/', 1))
            : QObject::tr("best");
    return (*best > 0 ? QObject::tr("%1: won by %2") : QObject::tr("%1: lost by %2"))
        .arg(label)
        .arg(std::abs(*best));
}

Record submitScore(const Game& game, const Preferences& preferences, const Outcome& outcome) {
    const Parameters& parameters = game.scenario.start.parameters;
    const int margin =
        (outcome.score[0] - outcome.score[1]) * (lonePlayersTeam(parameters) == 1 ? -1 : 1);
    const int achieved = std::array{outcome.score[0], margin,
                                    outcome.longestRally}[static_cast<int>(measureOf(parameters))];
    const Store store = Store::forScores();
    const QString key = scoreKey(game, preferences);
    if (game.preset.empty() || store.read(key, -highestScore, highestScore) >= achieved) {
        return Record::NotBeaten;
    }
    // The best of several defeats is kept, but it is nothing to cheer.
    return !store.write(key, achieved) ? Record::CouldNotSave
           : achieved > 0              ? Record::Beaten
                                       : Record::NotBeaten;
}

} // namespace ponglab
