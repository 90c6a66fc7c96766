#include "core/geometry/shape.h"

#include "core/geometry/sweep.h"

namespace ponglab {

std::optional<Impact> firstEntry(Shape shape, Vec2 start, Vec2 velocity, double within) {
    const Box bounds = grown(shape.box, shape.rounding);
    if (!overlap(grown(boxBetween(start, start + velocity * within), touchTolerance), bounds)) {
        return std::nullopt;
    }
    if (const Separation now = separation(shape, start); now.distance <= 0) {
        return dot(velocity, now.normal) < 0 ? std::optional{Impact{0, now.normal}} : std::nullopt;
    }
    std::optional<Impact> first;
    const auto keepEarliest = [&](double time, Vec2 normal) {
        if (time <= within && (!first || time < first->time)) {
            first = Impact{time, normal};
        }
    };
    for (const Side side : allSides) {
        const Axis along = alongAxis(side);
        const auto time =
            timeToLine(-depthInside(bounds, side, start), -dot(velocity, outward(side)));
        if (time && spans(grown(shape.box, grazeTolerance), along,
                          start[along] + velocity[along] * *time)) {
            keepEarliest(*time, outward(side));
        }
    }
    for (const Vec2 corner : shape.box.corners()) {
        if (const auto time = sweepToPoint(start - corner, velocity, shape.rounding).time) {
            keepEarliest(*time, withLength(start - corner + velocity * *time, 1));
        }
    }
    return first;
}

} // namespace ponglab
