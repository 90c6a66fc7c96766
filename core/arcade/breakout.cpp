#include "core/arcade/breakout.h"

#include "core/files/presets.h"

namespace ponglab {
namespace {

constexpr std::size_t columns = 10;
constexpr Vec2 firstCell{76, 92};
constexpr Vec2 cellSize{72, 24};

// A digit is a brick that takes so many hits. The others last: # is a block, o a bumper, and s and
// b walls that slant like a slash and a backslash.
struct Layout {
    std::string_view name;
    std::string_view cells;
};

// clang-format off
constexpr std::array<Layout, breakoutLevelCount> layouts{{
        {"The wall",
         ".........."
         "1111111111"
         "1111111111"},
        {"Pyramid",
         "....22...."
         "...1111..."
         "..111111.."
         ".11111111."},
        {"Checkers",
         "1.1.1.1.1."
         ".2.2.2.2.2"
         "1.1.1.1.1."
         ".1.1.1.1.1"
         "1.1.1.1.1."},
        {"Bumpers",
         "1111111111"
         ".11111111."
         ".........."
         ".........."
         ".........."
         "..o....o.."},
        {"Pillars",
         "22..22..22"
         "11..11..11"
         "11..11..11"
         "11..11..11"
         "11..11..11"},
        {"The shelf",
         "1112222111"
         "1111111111"
         ".........."
         ".........."
         "...####..."},
        {"Slants",
         "2222222222"
         ".11....11."
         ".........."
         ".........."
         "..b....s.."
         ".........."
         "...1111..."},
        {"Diamond",
         "....33...."
         "...2112..."
         "..21..12.."
         ".21....12."
         "..21..12.."
         "...2112..."
         "....11...."},
        {"The gate",
         "2222222222"
         "1111111111"
         ".........."
         ".........."
         "###....###"},
        {"The keep",
         ".3......3."
         "..222222.."
         "..211112.."
         "..222222.."
         ".........."
         ".........."
         "o...bs...o"},
}};
// clang-format on

Obstacle obstacleFor(char cell, Vec2 place) {
    switch (cell) {
    case '#': return {.position = place, .size = cellSize};
    case 'o': return {.shape = ObstacleShape::Circle, .position = place, .radius = 26};
    case 's':
    case 'b': return {.position = place, .size = {76, 12}, .angle = cell == 's' ? -30.0 : 30.0};
    default: return {.position = place, .size = cellSize, .hits = cell - '0'};
    }
}

} // namespace

Scenario breakoutLevel(int level) {
    const Layout& layout = layouts[level % breakoutLevelCount];
    Scenario game{.title = std::string(layout.name), .start = loadPreset("breakout").start};
    Parameters& parameters = game.start.parameters;
    std::vector<Obstacle> obstacles;
    for (std::size_t cell = 0; cell < layout.cells.size(); ++cell) {
        const std::size_t row = cell / columns;
        const Vec2 offset{cellSize.x * static_cast<double>(cell % columns),
                          cellSize.y * static_cast<double>(row)};
        if (layout.cells[cell] != '.') {
            obstacles.push_back(obstacleFor(layout.cells[cell], firstCell + offset));
        }
    }
    parameters.obstacles = Obstacles(std::move(obstacles));
    parameters.paddles[0].controller = humanController();
    parameters.serve.from = ServeFrom::Paddle;
    parameters.serve.speed = 380 + 12 * level;
    parameters.speedUp = {.rule = SpeedUpRule::Hits,
                          .amount = 10,
                          .everyHits = 1,
                          .cap = parameters.serve.speed + 220};
    game.start.state.balls[0] = {.position = parameters.court.size / 2};
    return game;
}

} // namespace ponglab
