#include "core/files/excerpt_things.h"

#include "core/files/script_tables.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

// A list of at least so many values.
class ExcerptCells {
public:
    ExcerptCells(const TomlReader& reader, const toml::node& node, std::string_view key,
                 std::size_t least)
        : reader_(reader), key_(key), cells_(reader.list(node, key)) {
        if (cells_.size() < least) {
            reader.fail(node, key, fmt::format("it needs {} values", least));
        }
    }

    std::size_t size() const { return cells_.size(); }
    std::string text(std::size_t at) const { return reader_.text(cells_[at], key_); }
    int whole(std::size_t at, Tick least, Tick most) const {
        return static_cast<int>(reader_.whole(cells_[at], key_, least, most));
    }
    double number(std::size_t at, double least, double most) const {
        return reader_.number(cells_[at], key_, {least, most});
    }
    Vec2 pair(std::size_t at, double most) const {
        return {number(at, -most, most), number(at + 1, -most, most)};
    }
    ExcerptCells list(std::size_t at, std::size_t least) const {
        return {reader_, cells_[at], key_, least};
    }

private:
    const TomlReader& reader_;
    std::string_view key_;
    const toml::array& cells_;
};

LoggedObstacle readExcerptObstacle(const ExcerptCells& cells, Tick lastRow) {
    constexpr std::size_t firstCount = 7;
    const double radius = cells.number(5, 0, 1e6);
    LoggedObstacle obstacle{{.position = cells.pair(0, 1e7),
                             .size = {cells.number(2, 0, 1e6), cells.number(3, 0, 1e6)},
                             .angle = cells.number(4, -1e6, 1e6),
                             .hits = cells.whole(6, 0, 100'000'000)}};
    if (radius > 0) {
        obstacle.body.shape = ObstacleShape::Circle;
        obstacle.body.radius = radius;
    }
    for (std::size_t at = firstCount; at < cells.size(); ++at) {
        const ExcerptCells count = cells.list(at, 2);
        obstacle.counts.push_back(
            {count.whole(0, 0, lastRow), count.whole(1, 0, obstacle.body.hits)});
    }
    std::ranges::stable_sort(obstacle.counts, {}, &HitCount::row);
    return obstacle;
}

LoggedBall readExcerptBall(const ExcerptCells& cells, const GameLog& log) {
    LoggedBall ball{cells.text(0), cells.number(1, 0.01, 100'000), log.rows};
    for (std::size_t index = 0; index < ball.rows.size(); ++index) {
        const ExcerptCells numbers = cells.list(index + 2, 5);
        LogRow& row = ball.rows[index];
        row.step = static_cast<LogStep>(numbers.whole(0, 0, static_cast<int>(LogStep::Jump)));
        row.position = numbers.pair(1, 1e10);
        row.velocity = numbers.pair(3, 1e16);
    }
    ball.rows.back().step = LogStep::Unknown;
    return ball;
}

std::string excerptObstacleLine(const LoggedObstacle& obstacle) {
    const Obstacle& body = obstacle.body;
    std::string line = fmt::format(
        "[{}, {}, {}, {}, {}, {}, {}", body.position.x, body.position.y, body.size.x, body.size.y,
        body.angle, body.shape == ObstacleShape::Circle ? body.radius : 0, body.hits);
    for (const auto& [row, hits] : obstacle.counts) {
        line += fmt::format(", [{}, {}]", row, hits);
    }
    return line + "],\n";
}

std::string excerptBallLines(const LoggedBall& ball) {
    std::string lines = fmt::format("[{}, {},\n", quoted(ball.name), ball.size);
    for (const LogRow& row : ball.rows) {
        lines += fmt::format("[{}, {}, {}, {}, {}],\n", static_cast<int>(row.step), row.position.x,
                             row.position.y, row.velocity.x, row.velocity.y);
    }
    return lines + "],\n";
}

} // namespace

void readExcerptThings(const TomlReader& reader, const toml::table& excerpt, GameLog& log) {
    const auto eachOf = [&](std::string_view key, std::size_t most, std::size_t cells, auto read) {
        const toml::node* list = excerpt.get(key);
        if (list == nullptr) {
            return;
        }
        if (reader.list(*list, key).size() > most) {
            reader.fail(*list, key, fmt::format("there can be at most {}", most));
        }
        for (const toml::node& node : reader.list(*list, key)) {
            read(ExcerptCells(reader, node, key, cells));
        }
    };
    if (const toml::node* gravity = excerpt.get("gravity")) {
        log.gravity = ExcerptCells(reader, *gravity, "gravity", 2).pair(0, 1e22);
    }
    if (const toml::node* restitution = excerpt.get("restitution")) {
        log.habits.restitution = reader.number(*restitution, "restitution", {0, 1});
    }
    if (const toml::node* name = excerpt.get("ball")) {
        log.ballName = reader.text(*name, "ball");
    }
    eachOf("obstacles", maxObstacles, 7, [&](const ExcerptCells& cells) {
        log.obstacles.push_back(readExcerptObstacle(cells, log.lastTick()));
    });
    eachOf("balls", maxBalls - 1, 2 + log.rows.size(),
           [&](const ExcerptCells& cells) { log.others.push_back(readExcerptBall(cells, log)); });
    log.habits.hasObstacles = !log.obstacles.empty();
}

std::string excerptThingLines(const GameLog& log) {
    std::string lines;
    if (log.gravity != Vec2{}) {
        lines += fmt::format("gravity = [{}, {}]\nrestitution = {}\n", log.gravity.x, log.gravity.y,
                             log.habits.restitution);
    }
    if (!log.obstacles.empty()) {
        lines += "obstacles = [\n";
        for (const LoggedObstacle& obstacle : log.obstacles) {
            lines += excerptObstacleLine(obstacle);
        }
        lines += "]\n";
    }
    if (!log.others.empty()) {
        lines += fmt::format("ball = {}\nballs = [\n", quoted(log.ballName));
        for (const LoggedBall& ball : log.others) {
            lines += excerptBallLines(ball);
        }
        lines += "]\n";
    }
    return lines;
}

} // namespace ponglab
