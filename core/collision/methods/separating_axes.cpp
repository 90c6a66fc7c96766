// Is there a direction in which the two shapes' shadows do not overlap?
//
// Move the ball. Along an axis u, a shape casts a shadow that reaches equally far to both sides of
// its center. For a circle that reach is its radius. For a box with half sizes h and own axes u₁
// and u₂ it is
//
//     h_x |u₁·u| + h_y |u₂·u|.
//
// One gap between the shadows proves that the shapes are apart. Only a few axes need trying: the
// two of each box, and the line from a circle's center to the other shape's nearest corner. If all
// overlap, the one with the least overlap is the shortest way out. Push the ball out along it, and
// bounce it if it is closing.
//
// Where it fails: it sees only where the step ends. A long step still jumps a thin box, and a ball
// that lands past the middle is pushed out through the back. In a flat wall of bricks, the shortest
// way out of one brick can lead into its neighbor.
#include "core/collision/methods/separating_axes.h"

#include "core/collision/bounce.h"
#include "core/collision/classic_balls.h"
#include "core/collision/classic_gravity.h"
#include "core/collision/methods/separating_axes_notes.h"

namespace ponglab {
namespace {

Shadow shadowOf(const Shape& shape, Vec2 axis) {
    const double reach = shape.box.half.x * std::abs(dot(shape.axis, axis)) +
                         shape.box.half.y * std::abs(dot(perpendicular(shape.axis), axis)) +
                         shape.rounding;
    return {dot(shape.box.center, axis), reach};
}

// A circle's only corner is its center.
Vec2 axisToNearestCorner(Vec2 center, const Shape& shape) {
    const Vec2 offset = center - farthestCorner(shape, center - shape.box.center);
    return length(offset) > 0 ? withLength(offset, 1) : Vec2{1, 0};
}

struct AxesToTry {
    std::array<TriedAxis, 4> axes;
    std::size_t count = 0;

    void add(AxisKind kind, Vec2 direction) { axes[count++] = {kind, direction}; }
};

AxesToTry axesOf(const Shape& ball, const Shape& solid) {
    AxesToTry found;
    if (!isCircle(solid)) {
        found.add(AxisKind::AlongBox, solid.axis);
        found.add(AxisKind::AcrossBox, perpendicular(solid.axis));
    }
    if (isCircle(ball)) {
        found.add(isCircle(solid) ? AxisKind::Centers : AxisKind::Corner,
                  axisToNearestCorner(ball.box.center, solid));
    } else if (isCircle(solid) || solid.isTurned()) {
        found.add(AxisKind::BallX, {1, 0});
        found.add(AxisKind::BallY, {0, 1});
        if (isCircle(solid)) {
            found.add(AxisKind::Corner, axisToNearestCorner(solid.box.center, ball));
        }
    }
    return found;
}

std::optional<BallOverlap> leastOverlap(const Flight& flight, ColliderId id, const Shape& solid) {
    const Shape ball = flight.body.outlineAt(flight.ball.position);
    const AxesToTry tries = axesOf(ball, solid);
    std::optional<BallOverlap> least;
    for (const TriedAxis& axis : std::span(tries.axes).first(tries.count)) {
        const Shadow own = shadowOf(ball, axis.direction);
        const Shadow its = shadowOf(solid, axis.direction);
        const double depth = own.reach + its.reach - std::abs(own.middle - its.middle);
        noteShadows(flight, id, solid, axis, {own, its}, depth);

        if (depth <= 0) {
            return std::nullopt;
        }
        if (!least || depth < least->depth) {
            least = {own.middle < its.middle ? -axis.direction : axis.direction, depth};
        }
    }
    return least;
}

// A square touches with one of its own corners, or with a side.
Vec2 pointOfShadowTouch(const Flight& flight, const Shape& solid, Vec2 normal) {
    const Vec2 center = flight.ball.position;
    if (flight.body.shape == BallShape::Circle) {
        return center - normal * flight.radius;
    }
    if (normal.x != 0 && normal.y != 0) {
        return farthestCorner(flight.body.outlineAt(center), -normal);
    }
    const Vec2 nearest =
        solid.isTurned() ? farthestCorner(solid, normal) : separation(solid, center).point;
    return closestPoint(boxAround(center, flight.radius), nearest);
}

bool testSeparatingAxes(Flight& flight, Collider collider, const Shape& solid) {
    const std::optional<BallOverlap> least = leastOverlap(flight, collider.id, solid);
    if (!least) {
        return false;
    }
    const auto [normal, depth] = *least;
    const Vec2 outside = flight.ball.position + normal * depth;
    const Lift lift = payForLift(flight, collider, normal, depth);
    const bool closing = !lift.rests && dot(flight.ball.velocity, normal) < 0;
    noteLeastOverlap(flight, collider, solid, *least, outside, closing);

    flight.moveTo(outside, flight.flown);
    if (closing) {
        // It is against the surface already, so it needs no snap.
        const Vec2 point = pointOfShadowTouch(flight, solid, normal);
        bounce(flight, collider.id, point, normal);
        nudgeAway(flight, collider, point, normal);
    }
    return closing;
}

bool testSeparatingAxesOfPaddle(Flight& flight, Collider collider, Box paddle) {
    return testSeparatingAxes(flight, collider, {paddle});
}

} // namespace

void stepSeparatingAxes(Flight& flight, double time) {
    moveThenTest(flight, time, testSeparatingAxesOfPaddle, testSeparatingAxes);
}

std::optional<BallOverlap> shadowsOfBallsOverlap(const Flight& first, const Flight& second) {
    return leastOverlap(first, ballId(second.index), second.body.outlineAt(second.ball.position));
}

} // namespace ponglab
