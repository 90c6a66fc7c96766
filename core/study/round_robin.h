// Every controller against every other, each with its default settings.
//
// A match is five rallies, and whoever wins more of them wins it. The two change ends each match.
#pragma once

#include "core/script/script.h"
#include "core/study/arena.h"

namespace ponglab {

inline constexpr int ralliesPerMatch = 5;
inline constexpr int usualMatches = 100;
inline constexpr int maxMatches = 100'000;
inline constexpr int usualClassMatches = 2;
inline constexpr std::size_t maxEntrants = 300;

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
    std::vector<Ref<Script>> scripts;         // a class's, one an entrant; or else none
    std::vector<std::string> errors;          // for each entrant, one that cost it a rally
    std::vector<std::vector<Standing>> table; // [one][its opponent]

    // A draw counts as half a win.
    Estimate shareWon(int one, int opponent) const;
    double shareWon(int one) const;
};

// Throws InputError unless two paddles face each other and guard goals.
// Given a class's scripts, only they play, and the best comes first. One that fails loses that
// rally.
RoundRobin playRoundRobin(const Scene& scene, int matches, const Executor& executor,
                          const std::vector<Ref<Script>>& scripts = {});

// A rally that the one won, if there was any.
Scenario exampleOf(const RoundRobin& robin, int one, int opponent);

// Rallies count from 0 through all of a pair's matches. It opens at the serve.
Scenario rallyOf(const RoundRobin& robin, int one, int opponent, std::uint32_t number);
std::string toCsv(const RoundRobin& robin);

} // namespace ponglab
