#include "core/study/round_robin.h"

#include "core/files/csv.h"
#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"

#include <fmt/format.h>

#include <mutex>

namespace ponglab {
namespace {

using Pair = std::array<int, 2>;

Pair facingPaddles(const Parameters& parameters) {
    for (const Side side : {Side::Left, Side::Top}) {
        const Pair paddles{paddleOn(parameters, side), paddleOn(parameters, opposite(side))};
        if (std::ranges::count(paddles, nobody) == 0 && !parameters.court.isWall(side) &&
            !parameters.court.isWall(opposite(side))) {
            return paddles;
        }
    }
    throw InputError("a round robin needs two paddles that face each other and guard goals");
}

// The arena for a match, and the paddle that each of the two entrants has in it.
std::pair<Scene, Pair> setUpMatch(const RoundRobin& robin, Pair entrants, std::uint32_t match) {
    Scene scene = robin.scene;
    Pair paddles = facingPaddles(scene.parameters);
    if ((entrants[0] > entrants[1]) != (match % 2 == 1)) {
        std::swap(paddles[0], paddles[1]);
    }
    for (const int which : {0, 1}) {
        PaddleSettings& settings = scene.parameters.paddles[paddles[which]];
        settings.controller = robin.entrants[entrants[which]];
        settings.speed.reset();
        settings.ai = {};
    }
    return {arenaOf(scene, paddles[0]), paddles};
}

struct MatchScore {
    int points = 0;
    std::optional<std::uint32_t> firstWin;
};

std::array<MatchScore, 2> playMatch(const RoundRobin& robin, Pair entrants, std::uint32_t match,
                                    const Executor& executor) {
    auto [arena, paddles] = setUpMatch(robin, entrants, match);
    std::array<MatchScore, 2> scores;
    for (std::uint32_t number = match * ralliesPerMatch; number < (match + 1) * ralliesPerMatch;
         ++number) {
        serveRally(arena, robin.scene.parameters.seed, number);
        const Rally rally = playRally(arena, paddles[0], executor);
        for (const int which : {0, 1}) {
            if (rally.goal == arena.parameters.paddles[paddles[1 - which]].side) {
                ++scores[which].points;
                scores[which].firstWin = scores[which].firstWin.value_or(number);
            }
        }
    }
    return scores;
}

void addResult(Standing& standing, const MatchScore& own, const MatchScore& other) {
    ++(own.points > other.points   ? standing.won
       : own.points < other.points ? standing.lost
                                   : standing.drawn);
    if (own.firstWin) {
        standing.firstWin = std::min(standing.firstWin.value_or(*own.firstWin), *own.firstWin);
    }
}

} // namespace

Estimate RoundRobin::shareWon(int one, int opponent) const {
    const Standing& standing = table[one][opponent];
    return wilson((standing.won + standing.drawn / 2.0) / matches, matches);
}

RoundRobin playRoundRobin(const Scene& scene, int matches, const Executor& executor) {
    facingPaddles(scene.parameters);
    RoundRobin robin{scene, matches};
    robin.entrants = registered<Controller>(scene.parameters.own);
    std::erase_if(robin.entrants, [](const Ref<Controller>& each) { return each->human; });
    std::vector<Pair> pairings;
    for (int later = 1; later < std::ssize(robin.entrants); ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            pairings.push_back({earlier, later});
        }
    }
    robin.table.assign(robin.entrants.size(), std::vector<Standing>(robin.entrants.size()));
    const int count = static_cast<int>(pairings.size()) * matches;
    std::mutex adding;
    executor.announceTotal(count);
    executor.forEach(count, [&](int piece) {
        const auto [one, other] = pairings[piece / matches];
        const auto scores = playMatch(robin, {one, other}, piece % matches, executor);
        const std::scoped_lock lock(adding);
        addResult(robin.table[one][other], scores[0], scores[1]);
        addResult(robin.table[other][one], scores[1], scores[0]);
    });
    return robin;
}

Scenario exampleOf(const RoundRobin& robin, int one, int opponent) {
    const std::uint32_t number = robin.table[one][opponent].firstWin.value_or(0);
    const auto [arena, paddles] = setUpMatch(robin, {one, opponent}, number / ralliesPerMatch);
    return scenarioOfRally(arena, paddles[1], number);
}

std::string toCsv(const RoundRobin& robin) {
    std::string table = "controller,opponent,won,drawn,lost,share,low,high\n";
    for (int one = 0; one < std::ssize(robin.entrants); ++one) {
        for (int other = 0; other < std::ssize(robin.entrants); ++other) {
            const Standing& standing = robin.table[one][other];
            const auto [share, low, high] = robin.shareWon(one, other);
            table += one == other ? ""
                                  : fmt::format("{},{},{},{},{},{:.4f},{:.4f},{:.4f}\n",
                                                csvName(robin.entrants[one]->id),
                                                csvName(robin.entrants[other]->id), standing.won,
                                                standing.drawn, standing.lost, share, low, high);
        }
    }
    return table;
}

} // namespace ponglab
