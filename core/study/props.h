// What a shot adds to Pong's court: obstacles, a second ball, gravity or a restitution.
#pragma once

#include "core/model/scene.h"

namespace ponglab {

// It has the first ball's shape.
struct SecondBall {
    Vec2 position;
    Vec2 velocity;
    double radius = 0;
    double mass = 1;

    bool operator==(const SecondBall&) const = default;
};

struct Props {
    Obstacles obstacles;
    std::optional<SecondBall> other;
    double mass = 1; // the first ball's
    Vec2 gravity;
    double restitution = 1;

    bool empty() const {
        return obstacles.empty() && !other && gravity == Vec2{} && restitution == 1;
    }
};

// The side of the court that a gravity pulls toward most.
Side floorUnder(Vec2 gravity);

// These take the place of any that the scene has. Its first ball stays where it is.
void setOut(Scene& scene, const Props& props);

// " A brick of 72 × 24 px stands at (400, 300)." Empty if there are none.
std::string describe(const Props& props);

// What a scene has beyond Pong. It decides which families are fired, and props are modeled on it.
struct Inventory {
    // One of each size, at the origin and not turned.
    std::vector<Obstacle> boxes;
    std::vector<Obstacle> turnedBoxes;
    std::vector<Obstacle> circles;
    bool hasSeams = false;          // two upright boxes that the ball can touch at once
    std::vector<double> otherRadii; // of the balls that the first can meet
    bool massesDiffer = false;
    Vec2 gravity;
    double restitution = 1;

    bool operator==(const Inventory&) const = default;
};

Inventory inventoryOf(const Parameters& parameters);

} // namespace ponglab
