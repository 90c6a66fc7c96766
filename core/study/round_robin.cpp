#include "core/study/round_robin.h"

#include "core/files/csv.h"
#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"
#include "core/parameters/scripts.h"

#include <fmt/format.h>

#include <mutex>
#include <numeric>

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
    throw InputError("a round robin needs two paddles that face each other and guard goals; "
                     "choose a scenario that has them, such as lab");
}

// The arena for a match, and the paddle that each of the two entrants has in it.
std::pair<Scene, Pair> setUpMatch(const RoundRobin& robin, Pair entrants, std::uint32_t match) {
    Scene scene = robin.scene;
    Pair paddles = facingPaddles(scene.parameters);
    // By name among scripts, whose order is that of the results.
    const bool comesSecond =
        robin.scripts.empty() ? entrants[0] > entrants[1]
                              : robin.entrants[entrants[0]]->id > robin.entrants[entrants[1]]->id;
    if (comesSecond != (match % 2 == 1)) {
        std::swap(paddles[0], paddles[1]);
    }
    for (const int which : {0, 1}) {
        if (!robin.scripts.empty()) {
            defineScript(scene, robin.scripts[entrants[which]]);
        }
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
    std::string error;
};

// Which of the two lost a rally, if either did.
int loserOf(Scene& arena, Pair paddles, bool mayForfeit, const Executor& executor) {
    std::optional<Side> goal;
    try {
        goal = playRally(arena, paddles[0], executor).goal;
    } catch (const InputError&) {
        for (const int which : {0, 1}) {
            if (mayForfeit && arena.state.error &&
                arena.state.error->source ==
                    arena.parameters.paddles[paddles[which]].controller->id) {
                return which;
            }
        }
        throw;
    }
    return goal == arena.parameters.paddles[paddles[0]].side   ? 0
           : goal == arena.parameters.paddles[paddles[1]].side ? 1
                                                               : nobody;
}

std::array<MatchScore, 2> playMatch(const RoundRobin& robin, Pair entrants, std::uint32_t match,
                                    const Executor& executor) {
    auto [arena, paddles] = setUpMatch(robin, entrants, match);
    std::array<MatchScore, 2> scores;
    for (std::uint32_t number = match * ralliesPerMatch; number < (match + 1) * ralliesPerMatch;
         ++number) {
        serveRally(arena, robin.scene.parameters.seed, number);
        if (const int loser = loserOf(arena, paddles, !robin.scripts.empty(), executor);
            loser != nobody) {
            MatchScore& winner = scores[1 - loser];
            ++winner.points;
            winner.firstWin = winner.firstWin.value_or(number);
            scores[loser].error =
                arena.state.error ? arena.state.error->text() : scores[loser].error;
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

RoundRobin bestFirst(const RoundRobin& robin) {
    std::vector<int> order(robin.entrants.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int one) { return robin.shareWon(one); });
    RoundRobin ranked{robin.scene, robin.matches};
    for (const int one : order) {
        ranked.entrants.push_back(robin.entrants[one]);
        ranked.scripts.push_back(robin.scripts[one]);
        ranked.errors.push_back(robin.errors[one]);
        std::ranges::transform(order, std::back_inserter(ranked.table.emplace_back()),
                               [&](int other) { return robin.table[one][other]; });
    }
    return ranked;
}

} // namespace

double RoundRobin::shareWon(int one) const {
    double won = 0;
    for (const Standing& standing : table[one]) {
        won += standing.won + standing.drawn / 2.0;
    }
    return won / matches / static_cast<double>(entrants.size() - 1);
}

Estimate RoundRobin::shareWon(int one, int opponent) const {
    const Standing& standing = table[one][opponent];
    return wilson((standing.won + standing.drawn / 2.0) / matches, matches);
}

RoundRobin playRoundRobin(const Scene& scene, int matches, const Executor& executor,
                          const std::vector<Ref<Script>>& scripts) {
    facingPaddles(scene.parameters);
    const auto kept = executor.keep([&] {
        RoundRobin fresh{scene, matches};
        fresh.entrants = registered<Controller>(scene.parameters.own);
        std::erase_if(fresh.entrants, [](const Ref<Controller>& each) { return each->human; });
        if (!scripts.empty()) {
            fresh.scripts = scripts;
            fresh.entrants.clear();
            std::ranges::transform(scripts, std::back_inserter(fresh.entrants), controllerOf);
        }
        fresh.errors.resize(fresh.entrants.size());
        fresh.table.assign(fresh.entrants.size(), std::vector<Standing>(fresh.entrants.size()));
        return fresh;
    });
    RoundRobin& robin = *kept;
    std::vector<Pair> pairings;
    for (int later = 1; later < std::ssize(robin.entrants); ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            pairings.push_back({earlier, later});
        }
    }
    if (std::ssize(pairings) * matches > std::numeric_limits<int>::max()) {
        throw InputError("that is too many matches for so many entrants");
    }
    const int count = static_cast<int>(pairings.size()) * matches;
    std::mutex adding;
    executor.announceTotal(count);
    executor.forEach(count, [&](int piece) {
        const auto [one, other] = pairings[piece / matches];
        const auto scores = playMatch(robin, {one, other}, piece % matches, executor);
        const std::scoped_lock lock(adding);
        addResult(robin.table[one][other], scores[0], scores[1]);
        addResult(robin.table[other][one], scores[1], scores[0]);
        // The same one, whichever thread is first.
        robin.errors[one] = std::max(robin.errors[one], scores[0].error);
        robin.errors[other] = std::max(robin.errors[other], scores[1].error);
    });
    return scripts.empty() ? robin : bestFirst(robin);
}

Scenario exampleOf(const RoundRobin& robin, int one, int opponent) {
    const std::uint32_t number = robin.table[one][opponent].firstWin.value_or(0);
    const auto [arena, paddles] = setUpMatch(robin, {one, opponent}, number / ralliesPerMatch);
    return scenarioOfRally(arena, paddles[1], number);
}

Scenario rallyOf(const RoundRobin& robin, int one, int opponent, std::uint32_t number) {
    Scenario rally{.title = fmt::format("Match {}, rally {}", number / ralliesPerMatch + 1,
                                        number % ralliesPerMatch + 1)};
    rally.start = setUpMatch(robin, {one, opponent}, number / ralliesPerMatch).first;
    serveRally(rally.start, robin.scene.parameters.seed, number);
    return rally;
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
