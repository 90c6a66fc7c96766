// Bricks, bumpers and slanted walls: things in the court that never move.
#pragma once

#include "core/geometry/grid.h"
#include "core/geometry/shape.h"

#include <memory>
#include <span>

namespace ponglab {

inline constexpr int maxObstacles = 500;

enum class ObstacleShape : std::uint8_t { Box, Circle };

struct Obstacle {
    ObstacleShape shape = ObstacleShape::Box;
    Vec2 position;
    Vec2 size{60, 20};  // of a box
    double angle = 0;   // of a box, in degrees from x toward y
    double radius = 30; // of a circle
    int hits = 0;       // it goes after so many; 0: never

    bool operator==(const Obstacle&) const = default;
};

// A box that is turned by right angles comes out upright.
Shape outlineOf(const Obstacle& obstacle);

// A scene's obstacles, with their outlines and the grid that finds them. Copies share all of it.
class Obstacles {
public:
    static constexpr double usualCellSize = 50;

    Obstacles() = default;
    explicit Obstacles(std::vector<Obstacle> all, double cellSize = usualCellSize);

    bool empty() const { return shared_ == nullptr; }
    int count() const { return static_cast<int>(all().size()); }
    std::span<const Obstacle> all() const {
        return empty() ? std::span<const Obstacle>{} : shared_->all;
    }
    const Obstacle& operator[](int index) const { return shared_->all[index]; }
    const Shape& outline(int index) const { return shared_->outlines[index]; }

    // Of the broad phase's grid, which the balls use too.
    double cellSize() const { return cellSize_; }

    // Visits the index of each that has a part of its bounds in these cells, gone or not.
    template <typename Visit>
    void forEachIn(Cells cells, Visit visit) const {
        if (!empty()) {
            shared_->grid.forEachIn(cells, visit);
        }
    }

    // Calls `change` on a copy of the list, which then takes its place.
    template <typename Change>
    void edit(Change change) {
        std::vector<Obstacle> list(all().begin(), all().end());
        change(list);
        *this = Obstacles(std::move(list), cellSize_);
    }

private:
    struct Shared {
        std::vector<Obstacle> all;
        std::vector<Shape> outlines;
        Grid<maxObstacles> grid;
    };

    std::shared_ptr<const Shared> shared_;
    double cellSize_ = usualCellSize;
};

// How often each has been hit. Those past the end of the list have not been, and the list never
// ends in a zero.
using HitCounts = std::vector<int>;

inline int hitsTaken(std::span<const int> counts, int obstacle) {
    return obstacle < std::ssize(counts) ? counts[obstacle] : 0;
}

void setHitsTaken(HitCounts& counts, int obstacle, int taken);

inline bool stands(const Obstacles& obstacles, std::span<const int> counts, int obstacle) {
    const int lasts = obstacles[obstacle].hits;
    return lasts == 0 || hitsTaken(counts, obstacle) < lasts;
}

} // namespace ponglab
