// Every controller against every other, each with its default settings.
//
// A match is five rallies, and whoever wins more of them wins it. The two change ends each match.
#pragma once

#include "core/study/arena.h"

namespace ponglab {

inline constexpr int ralliesPerMatch = 5;
inline constexpr int usualMatches = 100;
inline constexpr int maxMatches = 100'000;

struct Standing {
    int won = 0;
    int drawn = 0;
    int lost = 0;
    std::optional<std::uint32_t> firstWin; // the number of a rally that it won
};

struct RoundRobin {
    Scene scene;
    int matches = 0;
    std::vector<Ref<Controller>> entrants;
    std::vector<std::vector<Standing>> table; // [one][its opponent]

    // A draw counts as half a win.
    Estimate shareWon(int one, int opponent) const;
};

// Throws InputError unless two paddles face each other and guard goals.
RoundRobin playRoundRobin(const Scene& scene, int matches, const Executor& executor);

// A rally that the one won, if there was any.
Scenario exampleOf(const RoundRobin& robin, int one, int opponent);

std::string toCsv(const RoundRobin& robin);

} // namespace ponglab
