// What the shapes that a game draws look like, and how two pictures differ. Places are the
// screen's.
#pragma once

#include "core/discovery/rig.h"

namespace ponglab::probe {

// Small, and about as wide as it is tall; or else of the size that the user has given.
bool mayBeBall(const Drawn& drawn, const Hints& hints);

// One shape, in two frames. A picture that spins may change its size a little.
bool looksSame(const Drawn& one, const Drawn& other);

// Whatever its kind: a brick that is cracked may be drawn in another way.
bool hasSizeOf(const Drawn& one, const Drawn& other);

// Without each shape that lies mostly on a larger one, or on a later one of its size.
Picture withoutTrimmings(Picture shapes);

using Bricks = std::vector<Box>;

// In the Lab's coordinates. Nothing, if the picture lacks the ball: it is then only a part of one,
// or another screen's, or the ball has changed.
std::optional<Bricks> bricksIn(const Picture& picture, const Rig& rig);

// Null if there is no shape that looks the same.
const Drawn* nearestLike(const Picture& picture, const Drawn& drawn, Vec2 place);

struct Shift {
    Drawn drawn; // where it was
    Vec2 by;

    bool isAlong(Axis axis) const {
        return std::abs(by[axis]) >= 2 && std::abs(by[other(axis)]) <= 1.5;
    }
};

// Of all but text.
std::vector<Shift> shiftsBetween(const Picture& before, const Picture& after);

// The box around a shape and all that touch it, or touch those.
Box clusterOf(Box start, const std::vector<Shift>& shifts);

// The side that a paddle with this box would guard, if it is long enough and near enough.
std::optional<Side> sideGuardedBy(Box box, Box canvas, double leastRatio);

// A variable is usually a shape's center or one of its edges, and drawing drops fractions.
double naturalOffset(double offset, double half);

// Whether a value could be the shape's coordinate, from the screen's corner or from its center.
bool isNear(double value, double scale, Box box, Box canvas, Axis axis);

} // namespace ponglab::probe
