#include "core/collision/rules/sliding.h"

namespace ponglab {
namespace {

constexpr double liftOffCurve = 1e-4; // px

// How far a point can slide along a flat side with this normal. 0 if there is none.
double roomOnSide(const Polygon& polygon, Vec2 point, Vec2 normal, Vec2 direction) {
    for (int side = 0; side < polygon.sideCount; ++side) {
        if (dot(polygon.normals[side], normal) > 1 - 1e-12) {
            return std::max(dot(polygon.corners[side] - point, direction),
                            dot(polygon.endOf(side) - point, direction));
        }
    }
    return 0;
}

} // namespace

double timeOfSlidingOff(const World& world, const Body& body, ColliderId support, Vec2 normal,
                        bool alone) {
    if (support.isSide()) {
        return never;
    }
    const Flight& flight = *body.flight;
    const Solid solid = solidOf(world, flight, support);
    const Shape shape = flight.body.around(solid.outline);
    const Polygon polygon = polygonOf(shape);
    const double piece = std::max(std::sqrt(2 * shape.rounding * liftOffCurve), insideDepth);
    double soonest = never;
    for (const Vec2 direction : {perpendicular(normal), -perpendicular(normal)}) {
        const double room = roomOnSide(polygon, flight.ball.position, normal, direction);
        const bool flat = room > insideDepth / 10;
        if (flat || alone) {
            const auto time = timeToClose(flat ? room : piece,
                                          dot(flight.ball.velocity - solid.velocity, direction),
                                          dot(body.acceleration - solid.acceleration, direction),
                                          flight.duration - world.now);
            soonest = std::min(soonest, world.now + time.value_or(never));
        }
    }
    return soonest;
}

} // namespace ponglab
