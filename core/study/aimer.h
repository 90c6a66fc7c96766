// The seeded choices and the geometry from which a family builds a shot.
#pragma once

#include "core/model/random.h"
#include "core/study/families.h"

namespace ponglab {

// The longest step at which no method has an excuse: the ball's radius, or a thinner paddle's
// thickness.
double gentleStep(const Scene& ground, int paddle);

// The longest that cannot carry the ball's center over a paddle, or the whole ball over a wall.
double safeStep(const Scene& ground, int paddle);

// A paddle as a shot places it.
struct Target {
    int paddle = nobody;
    Vec2 center;
    Vec2 front; // the normal of its face
    Vec2 end;   // the normal of one of its ends
    double halfThickness = 0;
    double halfLength = 0;

    Vec2 at(double forward, double endward) const {
        return center + front * forward + end * endward;
    }
};

// Where the ball's center is as it touches something, and the way that it is heading.
struct Approach {
    Vec2 center;
    Vec2 heading;
    std::optional<Target> target;
};

class Aimer {
public:
    Aimer(const Venue& place, Stream stream, std::uint64_t firstDraw)
        : venue(place), radius(place.ground.parameters.balls[0].radius),
          tickRate(place.ground.parameters.tickRate), stream_(stream), draws_(firstDraw) {}

    double between(double low, double high) { return draw(stream_, draws_++, low, high); }
    int below(std::size_t count) {
        return static_cast<int>(between(0, static_cast<double>(count)));
    }
    bool coin() { return below(2) == 0; }
    template <typename List>
    typename List::value_type oneOf(const List& list) {
        return list[below(list.size())];
    }

    Vec2 anyWay() { return turned({1, 0}, {0, 1}, between(0, 360)); }
    // A place in round numbers, about the middle of the court.
    Vec2 inTheOpen();
    // A third are 1, and a third the scene's own if that is at least so much.
    double anyRestitution(double least);
    // Three ticks anywhere, at one of several tick rates.
    CheckShot openFlight();

    // Each gives nothing if the court has no such thing.
    std::optional<Target> anyPaddle();
    std::optional<Approach> atWall();
    std::optional<Approach> atFace(double widestAngle);
    std::optional<Approach> atEnd();
    std::optional<Approach> atCorner();

    // A shot with steps of some length, that arrives so many ticks after it starts.
    CheckShot shotAlong(const Approach& approach, double step, double arrival) const;
    // With gentle steps, arriving in the second or third tick.
    std::optional<CheckShot> gently(const std::optional<Approach>& approach);

    const Venue& venue;
    const double radius;
    const double tickRate;

private:
    Stream stream_;
    std::uint64_t draws_;
};

} // namespace ponglab
