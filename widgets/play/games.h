// From a preset to a match that is fair and has an end, and the high scores of those matches.
#pragma once

#include "core/timeline/scenario.h"
#include "widgets/play/preferences.h"

namespace ponglab {

struct Game {
    std::string preset; // empty for a scenario of the player's own, which sets no high score
    Scenario scenario;
};

Game presetGame(const std::string& id);

// The scene as a game, if a script runs in it.
std::optional<Game> scriptedGame(const Scene& scene);

// Every preset that has a player and no place of its own on the title screen.
std::vector<std::string> variantIds();

Scenario matchOf(const Game& game, const Preferences& preferences, std::uint32_t seed);

struct Outcome {
    std::array<int, 2> score{};
    int longestRally = 0;
    double topSpeed = 0;
};

// The team of the only player; nobody if there are two.
int lonePlayersTeam(const Parameters& parameters);

// "best: won by 4", or empty.
QString highScoreText(const Game& game, const Preferences& preferences);

enum class Record : std::uint8_t { NotBeaten, Beaten, CouldNotSave };

Record submitScore(const Game& game, const Preferences& preferences, const Outcome& outcome);

} // namespace ponglab
