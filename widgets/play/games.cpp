#include "widgets/play/games.h"

#include "core/arcade/breakout.h"
#include "core/arcade/ladder.h"
#include "core/files/presets.h"

namespace ponglab {
namespace {

constexpr int mostLives = 5;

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

// Two people get the tricks of the ladder too.
void addTricks(Parameters& parameters) {
    const Parameters tricks = loadPreset("spin").start.parameters;
    parameters.collision.grip = tricks.collision.grip;
    parameters.collision.curve = tricks.collision.curve;
    parameters.smash = tricks.smash;
    parameters.serve.from = tricks.serve.from;
}

} // namespace

Game presetGame(const std::string& id) {
    return {id, loadPreset(id)};
}

Game ladderGame(int rung) {
    const Rival& rival = ladder()[rung];
    return {"ladder-" + std::string(rival.id), matchAgainst(rival), Series::Ladder, rung};
}

Game breakoutGame(int level) {
    return {"breakout", breakoutLevel(level), Series::Breakout, level};
}

Game partyGame(int players) {
    Game game = presetGame("party");
    for (int paddle = 0; paddle < players; ++paddle) {
        game.scenario.start.parameters.paddles[paddle].controller = humanController();
    }
    return game;
}

std::optional<Game> nextGame(const Game& won, const Scene& end) {
    if (won.series == Series::Breakout) {
        Game next = breakoutGame(won.stage + 1);
        next.scenario.start.state.score = end.state.score;
        next.scenario.start.parameters.match.lives =
            std::min(end.parameters.match.lives - end.state.goals + 1, mostLives);
        return next;
    }
    return won.series == Series::Ladder && won.stage + 1 < std::ssize(ladder())
               ? std::optional{ladderGame(won.stage + 1)}
               : std::nullopt;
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
        return listsKey("lab classic two-player racquetball breakout party", id) ||
               loadPreset(id).start.parameters.paddles.empty();
    });
    return ids;
}

bool hasChosenRival(const Game& game) {
    return !game.id.empty() && game.series == Series::None &&
           hasRival(game.scenario.start.parameters);
}

int lengthOf(const Game& game, const Preferences& preferences) {
    MatchRules rules = game.scenario.start.parameters.match;
    ensureMatchEnds(rules);
    const int chosen = matchLengths[preferences.matchLength];
    return chosen > 0 && rules.scoring == Scoring::Goals && rules.scoreLimit > 0 ? chosen
                                                                                 : rules.scoreLimit;
}

Scenario matchOf(const Game& game, const Preferences& preferences, std::uint32_t seed) {
    Scenario match{.title = game.scenario.title, .start = game.scenario.start};
    Parameters& parameters = match.start.parameters;
    parameters.seed = seed;
    ensureMatchEnds(parameters.match);
    parameters.match.scoreLimit = lengthOf(game, preferences);
    if (game.id == "two-player" && preferences.originalBugs == 0) {
        addTricks(parameters);
    }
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
            hasChosenRival(game) ? static_cast<Level>(preferences.level) : paddle.ai.level;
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
        if (const std::vector<int> seats = seatsOf(parameters);
            parameters.serve.from == ServeFrom::Paddle && !seats.empty()) {
            ball.lastHitter = seats.front(); // so that a match waits for its player
        }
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

bool playerWon(const Scene& end) {
    const auto& [parameters, state] = end;
    if (parameters.match.scoring == Scoring::Bricks) {
        return state.goals < parameters.match.lives;
    }
    const int team = lonePlayersTeam(parameters);
    return parameters.match.scoring == Scoring::Goals && team != nobody &&
           state.score[team] > state.score[1 - team];
}

} // namespace ponglab
