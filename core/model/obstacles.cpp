#include "core/model/obstacles.h"

#include "core/geometry/angles.h"

namespace ponglab {

Shape outlineOf(const Obstacle& obstacle) {
    if (obstacle.shape == ObstacleShape::Circle) {
        return {{obstacle.position, {}}, obstacle.radius};
    }
    const Vec2 half = obstacle.size / 2;
    if (std::fmod(obstacle.angle, 90) == 0) {
        const bool onEnd = std::fmod(obstacle.angle, 180) != 0;
        return {{obstacle.position, onEnd ? Vec2{half.y, half.x} : half}};
    }
    return {.box = {obstacle.position, half}, .axis = turned({1, 0}, {0, 1}, obstacle.angle)};
}

Obstacles::Obstacles(std::vector<Obstacle> all, double cellSize) : cellSize_(cellSize) {
    if (all.empty()) {
        return;
    }
    auto made = std::make_shared<Shared>();
    made->outlines.reserve(all.size());
    for (int index = 0; index < std::ssize(all); ++index) {
        const Shape& outline = made->outlines.emplace_back(outlineOf(all[index]));
        made->grid.add(index, cellsOf(outline.bounds(), cellSize));
    }
    made->all = std::move(all);
    shared_ = std::move(made);
}

void setHitsTaken(HitCounts& counts, int obstacle, int taken) {
    counts.resize(std::max<std::size_t>(counts.size(), obstacle + 1));
    counts[obstacle] = taken;
    while (!counts.empty() && counts.back() == 0) {
        counts.pop_back();
    }
}

} // namespace ponglab
