// The obstacles that still stand, as a user's code is told them.
#pragma once

#include "core/collision/flight.h"

namespace ponglab::script {

struct StandingObstacle {
    int index = 0; // in the scene
    ObstacleShape shape = ObstacleShape::Box;
    Vec2 position;
    Vec2 size;         // a circle's is its diameter
    double angle = 0;  // 0 for a circle
    double radius = 0; // 0 for a box
    int hits = 0;      // that are left; 0: it never goes

    std::array<double, 8> numbers() const {
        return {shape == ObstacleShape::Circle ? 1.0 : 0.0,
                position.x + 0.0, // a saved file does not keep the sign of a zero
                position.y + 0.0,
                size.x,
                size.y,
                angle + 0.0,
                radius,
                static_cast<double>(hits)};
    }
};

struct Standing {
    std::vector<StandingObstacle> list;
    std::uint64_t hash = 0; // of their numbers. Saved runs depend on it, so it must never change
};

// Null if none stands. It is worked out again only when something has changed.
Ref<Standing> standingAfter(const Obstacles& obstacles, std::span<const int> counts);
Ref<Standing> standingIn(const Flight& flight);

inline std::span<const StandingObstacle> listOf(const Ref<Standing>& standing) {
    return standing ? standing->list : std::span<const StandingObstacle>{};
}

// More hits than this in one call are a mistake.
inline constexpr int maxHitsInACall = 1000;

// Counts the hits that a user's code has reported, by their places in the list.
void strikeAll(Flight& flight, const Ref<Standing>& standing, std::span<const int> places);

} // namespace ponglab::script
