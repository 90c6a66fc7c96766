// How often does an AI return the ball, and how does that depend on a parameter?
#pragma once

#include "core/study/executor.h"
#include "core/study/rally.h"

#include <set>

namespace ponglab {

inline constexpr int maxRallies = 10'000'000;

struct Estimate {
    double rate = 0;
    double low = 0; // the ends of its 95% interval
    double high = 1;
};

// Wilson's interval for a share of so many independent trials.
Estimate wilson(double rate, double trials);

// Sums over rallies. All are whole numbers, so the order of adding makes no difference.
struct Tally {
    std::int64_t rallies = 0;
    std::int64_t returned = 0;
    std::int64_t lost = 0;
    std::int64_t calledOff = 0; // at either limit
    std::int64_t returnedSquared = 0;
    std::int64_t returnedInLost = 0; // returns in the rallies that were then lost
    std::array<std::int64_t, mostReturns + 1> lengths{};
    std::array<std::int64_t, lossCauseCount> causes{};
    std::optional<std::uint32_t> firstLost; // a rally's number
    std::set<std::size_t> endings;          // the lowest few

    void add(const Rally& rally, Side guarded, std::uint32_t number);
    void add(const Tally& other);

    // Of the balls that came to the paddle.
    Estimate returnRate() const;
    double meanLength() const;
    // How many different rallies there were, if a few were played over and over.
    std::optional<int> repeatedRallies() const;
};

struct Sweep {
    Scene scene;
    int paddle = 0;
    std::string key = "ball_speed";
    double from = 200;
    double to = 1400;
    int points = 13;
    int rallies = 1000; // at each point

    // The arena with the parameter at a value. Throws InputError.
    Scene arenaAt(double value) const;
    // The nearest value that the parameter can take and a person would type.
    double tidy(double value) const;
    std::vector<double> values() const;
    int piecesPerPoint() const;
};

// The keys that a scene can be swept by, and a sweep over the usual span of one.
std::vector<std::string> sweepKeys(const Scene& scene, int paddle);
Sweep usualSweep(const Scene& scene, int paddle, std::string_view key);

struct ArenaPoint {
    double value = 0;
    Tally tally;
};

// Every value gets the same rallies, numbered from `firstRally`, so that differences are not luck.
std::vector<ArenaPoint> measure(const Sweep& sweep, const std::vector<double>& values,
                                std::uint32_t firstRally, const Executor& executor);
std::vector<ArenaPoint> measure(const Sweep& sweep, const Executor& executor);

// Empty unless some point repeats its rallies.
std::string warningAbout(const std::vector<ArenaPoint>& points);

std::string toCsv(const Sweep& sweep, const std::vector<ArenaPoint>& points);

} // namespace ponglab
