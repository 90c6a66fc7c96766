#include "core/log/columns.h"

#include "core/log/conventions.h"
#include "core/log/statistics.h"

#include <fmt/format.h>

#include <map>

namespace ponglab {
namespace {

// In each name, * is x or y.
const std::vector<std::pair<std::string, std::vector<std::string>>>& usualNames() {
    static const std::vector<std::pair<std::string, std::vector<std::string>>> names{
        {"ball_*", {"ball0*", "*", "b*", "ballpos*", "pos*", "*pos", "ballrect*", "*ball"}},
        {"ball_v*",
         {"ball0v*", "v*", "d*", "bv*", "balld*", "ballspeed*", "speed*", "vel*", "ballvel*",
          "*speed", "*vel", "ball*speed", "ball*vel", "velocity*", "ballvelocity*"}},
        {"tick", {"frame", "step"}},
        {"dt", {"delta", "deltatime"}},
        {"time", {"t", "ms", "seconds"}}};
    return names;
}

bool soundsLikeAPaddle(std::string_view stem) {
    constexpr std::array words{"pad",  "player", "bat",   "rac",  "opp", "enemy", "cpu",
                               "comp", "left",   "right", "user", "bot", "ai"};
    return listsKey("l r p p1 p2 a b", stem) || std::ranges::any_of(words, [&](const char* word) {
               return stem.find(word) != std::string_view::npos;
           });
}

// Where a thing mostly is.
Box spreadOf(const LogTable& table, int xColumn, int yColumn) {
    Vec2 low;
    Vec2 high;
    for (const auto& [axis, column] : {std::pair{Axis::X, xColumn}, {Axis::Y, yColumn}}) {
        const std::vector<double>& all = table.columns[column].values;
        std::vector<double> values;
        for (std::size_t row = 0; row < all.size(); row += strideThrough(all.size())) {
            if (std::isfinite(all[row])) {
                values.push_back(all[row]);
            }
        }
        low[axis] = quantile(values, 0.02);
        high[axis] = quantile(values, 0.98);
    }
    return boxBetween(low, high);
}

class ColumnGuesser {
public:
    ColumnGuesser(const LogTable& table, const StatedConventions& statement)
        : table_(table), statement_(statement) {}

    StatedConventions guess() {
        for (const auto& [pattern, names] : usualNames()) {
            for (const char axis : {'x', 'y'}) {
                guessByName(pattern, names, axis);
            }
        }
        guessFirstBall();
        guessPaddles();
        return guesses_;
    }

private:
    int columnOf(const std::string& key) const {
        return findColumn(table_, statement_.contains(key) ? statement_.at(key)
                                  : guesses_.contains(key) ? guesses_.at(key)
                                                           : key);
    }
    bool isOpen(const std::string& key) const {
        return !statement_.contains(key) && columnOf(key) == nobody;
    }
    bool isFree(int column) const {
        return column != nobody && std::ranges::none_of(columnKeys(), [&](const std::string& key) {
                   return columnOf(key) == column;
               });
    }

    void guessByName(std::string key, const std::vector<std::string>& names, char axis) {
        std::ranges::replace(key, '*', axis);
        for (std::string name : names) {
            std::ranges::replace(name, '*', axis);
            if (const int column = findColumn(table_, name); isOpen(key) && isFree(column)) {
                guesses_[key] = table_.columns[column].name;
            }
        }
    }

    void guessFirstBall() {
        const std::vector<BallColumns> balls = numberedBalls(table_);
        if (balls.empty() || !isOpen("ball_x") || !isOpen("ball_y")) {
            return;
        }
        for (const auto& [key, column] : {std::pair{"ball_x", balls[0].position[0]},
                                          {"ball_y", balls[0].position[1]},
                                          {"ball_vx", balls[0].velocity[0]},
                                          {"ball_vy", balls[0].velocity[1]}}) {
            if (isOpen(key) && isFree(column)) {
                guesses_[key] = table_.columns[column].name;
            }
        }
    }

    // The middle of the court: as stated, or between the paddles, or else of the ball's flights.
    Vec2 middleOf(const std::vector<Box>& paddles) const {
        if (statement_.contains("court")) {
            const Conventions game = conventionsFrom(statement_);
            return (game.low + game.high) / 2;
        }
        if (paddles.size() == 2) {
            return (paddles[0].center + paddles[1].center) / 2;
        }
        const int x = columnOf("ball_x");
        const int y = columnOf("ball_y");
        return x == nobody || y == nobody ? Vec2{} : spreadOf(table_, x, y).center;
    }

    void guessPaddles() {
        std::vector<std::pair<int, int>> pairs;
        std::vector<Box> spreads;
        for (int x = 0; x < std::ssize(table_.columns); ++x) {
            const std::string name = plainName(table_.columns[x].name);
            const std::string stem = name.substr(0, name.size() - 1);
            if (const int y = findColumn(table_, stem + "y");
                name.ends_with('x') && !stem.ends_with('v') && soundsLikeAPaddle(stem) &&
                isFree(x) && isFree(y)) {
                pairs.emplace_back(x, y);
                spreads.push_back(spreadOf(table_, x, y));
            }
        }
        const Vec2 middle = middleOf(spreads);
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const Vec2 travel = spreads[index].half;
            const Vec2 offset = spreads[index].center - middle;
            const bool upright =
                travel == Vec2{} ? std::abs(offset.x) >= std::abs(offset.y) : travel.y >= travel.x;
            const Axis across = upright ? Axis::X : Axis::Y;
            const std::string_view side =
                nameOf(offset[across] < 0 ? lowSide(across) : highSide(across));
            if (isOpen(fmt::format("{}_x", side)) && isOpen(fmt::format("{}_y", side))) {
                guesses_[fmt::format("{}_x", side)] = table_.columns[pairs[index].first].name;
                guesses_[fmt::format("{}_y", side)] = table_.columns[pairs[index].second].name;
            }
        }
    }

    const LogTable& table_;
    const StatedConventions& statement_;
    StatedConventions guesses_;
};

// In each pattern, {0} is the ball's number and {1} is x or y.
std::array<int, 2> numberedColumns(const std::map<std::string, int>& columns,
                                   const std::vector<std::string_view>& patterns, int number) {
    for (const std::string_view pattern : patterns) {
        const auto x = columns.find(fmt::format(fmt::runtime(pattern), number, 'x'));
        const auto y = columns.find(fmt::format(fmt::runtime(pattern), number, 'y'));
        if (x != columns.end() && y != columns.end()) {
            return {x->second, y->second};
        }
    }
    return {nobody, nobody};
}

} // namespace

std::vector<BallColumns> numberedBalls(const LogTable& table) {
    std::map<std::string, int> columns;
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        columns.emplace(plainName(table.columns[column].name), column);
    }
    std::vector<std::string_view> positions{"ball{0}{1}", "ball{1}{0}"};
    // Beside a ball with no number, x1 and b1x are more likely a paddle's or a brick's.
    if (std::ranges::none_of(usualNames().front().second, [&](std::string name) {
            std::ranges::replace(name, '*', 'x');
            return columns.contains(name) || columns.contains("ballx");
        })) {
        positions.insert(positions.end(), {"b{0}{1}", "{1}{0}"});
    }
    const std::vector<std::string_view> velocities{"ball{0}v{1}", "ball{0}d{1}", "ballv{1}{0}",
                                                   "balld{1}{0}", "b{0}v{1}",    "b{0}d{1}",
                                                   "v{1}{0}",     "d{1}{0}",     "v{0}{1}"};
    std::vector<BallColumns> balls;
    for (int number = 0; number <= std::ssize(table.columns); ++number) {
        if (const auto position = numberedColumns(columns, positions, number);
            position[0] != nobody) {
            balls.push_back({fmt::format("ball{}", number), position,
                             numberedColumns(columns, velocities, number)});
        }
    }
    return balls;
}

bool isFromPongLab(const LogTable& table) {
    return findColumn(table, "ball0_vx") != nobody;
}

StatedConventions guessColumns(const LogTable& table, const StatedConventions& statement) {
    return ColumnGuesser(table, statement).guess();
}

} // namespace ponglab
