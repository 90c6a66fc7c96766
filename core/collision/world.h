// All balls of one tick under `swept`, part of the way through it. A ball stays where it was last
// moved to until something happens to it, so each has its own time, Flight::flown.
#pragma once

#include "core/collision/broad_phase.h"
#include "core/geometry/motion.h"

#include <limits>

namespace ponglab {

inline constexpr double never = std::numeric_limits<double>::infinity();

// The broad phase looks this far beyond a ball, in px, to find what it may rest on too.
inline constexpr double searchMargin = 0.25;

enum class Happening : std::uint8_t { TickEnds, SupportEnds, Touch, Goal };

// The next thing that happens to a ball, if nothing else changes first.
struct Next {
    Happening what = Happening::TickEnds;
    double time = 0; // from the tick's start
    double closingSpeed = -never;
    ColliderId collider;
    Vec2 normal;

    // Of two touches at one instant, the harder comes first.
    bool isBefore(const Next& other) const {
        return time < other.time || (time == other.time && closingSpeed > other.closingSpeed);
    }
};

struct Body {
    Flight* flight = nullptr;
    Vec2 acceleration; // gravity, less what holds it up
    Box swept;         // around the rest of its path
    Cells cells;       // of that box
    Next next;

    BallSet pile = 0;         // it, and the balls that it has rested with in this tick
    int settlings = 0;        // how often that pile was worked out in this tick
    double heldUntil = never; // it then slides off what holds it up
    int shortHops = 0;        // in a row

    int index() const { return flight->index; }
    Motion motionAt(double time) const {
        return Motion{flight->ball.position, flight->ball.velocity, acceleration}.after(
            time - flight->flown);
    }
};

struct World {
    std::array<Body, maxBalls> bodies; // by the ball's index
    BallSet flying = 0;                // those that have not left by a goal
    BallSet held = 0;                  // those whose acceleration depends on a support
    BallGrid grid;                     // empty unless balls meet
    double now = 0;
};

template <typename Visit>
void forEachBody(World& world, BallSet balls, Visit visit) {
    for (; balls != 0; balls &= balls - 1) {
        visit(world.bodies[std::countr_zero(balls)]);
    }
}

// Flies a ball along its parabola, up to a time within the tick.
void flyTo(Body& body, double time);

// Puts a box around the rest of a ball's path, and puts that in the grid.
void placeInGrid(World& world, Body& body);

// The balls whose box reaches a side, a paddle, an obstacle or another ball's box. The others can
// touch nothing for as long as these keep their paths.
BallSet ballsWithCompany(World& world);

// A paddle, an obstacle or another ball, as it is at the world's present time.
struct Solid {
    Shape outline;
    Vec2 velocity;
    Vec2 acceleration;
};

Solid solidOf(const World& world, const Flight& flight, ColliderId collider);

// How a ball stands to one thing, at the world's present time.
struct Neighbor {
    ColliderId collider;
    Vec2 normal;
    double gap = 0;
};

// Adds all that is within a distance of the ball, which may be at most `searchMargin`.
void findNeighbors(const World& world, const Body& body, double within,
                   std::vector<Neighbor>& found);

} // namespace ponglab
