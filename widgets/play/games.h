// From a preset, a rival or a level to a match that is fair and has an end.
#pragma once

#include "core/timeline/scenario.h"
#include "widgets/play/preferences.h"

namespace ponglab {

// Games in which a win leads on to the next.
enum class Series : std::uint8_t { None, Ladder, Breakout };

struct Game {
    std::string id; // empty for a scenario of the player's own, which sets no high score
    Scenario scenario;
    Series series = Series::None;
    int stage = 0; // in the series, from 0
};

Game presetGame(const std::string& id);
Game ladderGame(int rung);
Game breakoutGame(int level);
Game partyGame(int players);

// What follows a won game, which ended as in the scene. Nothing at the end of a series.
std::optional<Game> nextGame(const Game& won, const Scene& end);

// The scene as a game, if a script runs in it.
std::optional<Game> scriptedGame(const Scene& scene);

// Every preset that has a player and no place of its own in a menu.
std::vector<std::string> variantIds();

// Whether the preferences choose its opponent's level.
bool hasChosenRival(const Game& game);

// The points that end it; 0 if something else does.
int lengthOf(const Game& game, const Preferences& preferences);

Scenario matchOf(const Game& game, const Preferences& preferences, std::uint32_t seed);

// The team of the only player; nobody if both have one.
int lonePlayersTeam(const Parameters& parameters);

// Of a match that is over: the only player has more points, or has cleared the bricks.
bool playerWon(const Scene& end);

} // namespace ponglab
