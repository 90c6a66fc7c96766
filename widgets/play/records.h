// What a player has achieved: the high scores, and how far each series has been played.
#pragma once

#include "widgets/play/games.h"

namespace ponglab {

struct Outcome {
    std::array<int, 2> score{};
    int hits = 0; // by the players' paddles
    int longestRally = 0;
    double topSpeed = 0;
};

// Against the computer: 10 for each point won, and 1 for each hit. So none is the highest. Nothing
// for a game of another kind.
std::optional<int> matchScore(const Game& game, const Outcome& outcome);

// "best: 84", or empty.
QString highScoreText(const Game& game, const Preferences& preferences);

enum class Record : std::uint8_t { NotBeaten, Beaten, CouldNotSave };

Record submitScore(const Game& game, const Preferences& preferences, const Outcome& outcome);

// Which is also the farthest stage that may be started.
int stagesCleared(Series series);
// False if that could not be saved.
bool recordCleared(const Game& game);

} // namespace ponglab
