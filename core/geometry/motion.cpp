#include "core/geometry/motion.h"

#include "core/geometry/roots.h"

namespace ponglab {
namespace {

// Gaps and overlaps smaller than this, in px, are rounding.
constexpr double grazeDepth = 1e-8;

// How low a gap must get for a touch. One that is already below zero may not creep on from there.
double touchingGap(double gap) {
    return std::min(-grazeDepth, gap - 1e-11);
}

std::optional<double> timeAlongLine(Vec2 m, Vec2 v, double radius, double within) {
    const double approach = -dot(m, v);
    if (approach <= 0) {
        return std::nullopt;
    }
    const double gap = length(m) - radius;
    const double nearest = length(m + v * std::min(approach / dot(v, v), within)) - radius;
    if (nearest >= touchingGap(gap)) {
        return std::nullopt;
    }
    const double discriminant = dot(v, v) * radius * radius - cross(m, v) * cross(m, v);
    return gap <= grazeDepth ? 0
                             : (dot(m, m) - radius * radius) /
                                   (std::sqrt(std::max(discriminant, 0.0)) + approach);
}

// No formula is worth having for a quartic. But the distance only falls or only rises between the
// roots of its slope, and within such a piece, halving finds the touch.
std::optional<double> timeAlongCurve(const Motion& point, double radius, double within) {
    const auto [m, v, a] = point;
    const auto gapAt = [&](double time) { return length(point.at(time)) - radius; };
    const double gap = gapAt(0);
    if (gap > (length(v) + length(a) * within / 2) * within) {
        return std::nullopt;
    }
    const Cubic slope{dot(m, v), dot(v, v) + dot(m, a), 1.5 * dot(v, a), dot(a, a) / 2};
    double from = 0;
    for (const double to : signChanges(slope, within)) {
        if (gapAt(to) < touchingGap(gap)) {
            return gapAt(from) <= grazeDepth ? from : lastBeforeZero(gapAt, from, to);
        }
        from = to;
    }
    return std::nullopt;
}

// At the very end of a side, only a point that is heading along that side counts.
bool isBesideSide(const Polygon& polygon, int side, const Motion& then) {
    const Vec2 along = perpendicular(polygon.normals[side]);
    const double fromStart = dot(then.position - polygon.corners[side], along);
    const double toEnd = dot(polygon.endOf(side) - then.position, along);
    const double inward = dot(then.velocity, fromStart < toEnd ? along : -along);
    const double margin = inward < 1e-6 ? 5 * grazeDepth : -5 * grazeDepth;
    return std::min(fromStart, toEnd) > margin;
}

} // namespace

std::optional<double> timeToClose(double gap, double closing, double pull, double within) {
    const auto gapAt = [&](double time) { return gap - (closing + pull * time / 2) * time; };
    const bool isPast = gap < -insideDepth; // only a point that comes out and falls back can touch
    const double deepestAt = pull < 0 ? std::clamp(closing / -pull, 0.0, within) : within;
    if (gapAt(deepestAt) >= touchingGap(isPast ? 0 : gap)) {
        return std::nullopt;
    }
    const double way = isPast || gap > grazeDepth ? gap : 0;
    const double discriminant = closing * closing + 2 * pull * way;
    if (closing > 0) {
        return isPast ? std::nullopt
                      : std::optional{2 * way / (closing + std::sqrt(std::max(discriminant, 0.0)))};
    }
    if (discriminant < 0 || pull <= 0) {
        return std::nullopt;
    }
    const double time = (std::sqrt(discriminant) - closing) / pull;
    return isPast && time > within ? std::nullopt : std::optional{std::min(time, within)};
}

std::optional<double> timeToCircle(const Motion& point, double radius, double within) {
    return point.acceleration == Vec2{}
               ? timeAlongLine(point.position, point.velocity, radius, within)
               : timeAlongCurve(point, radius, within);
}

std::optional<Entry> firstEntry(const Shape& shape, const Motion& point, double within) {
    const Polygon polygon = polygonOf(shape);
    std::optional<Entry> first;
    for (int side = 0; side < polygon.sideCount; ++side) {
        const Vec2 n = polygon.normals[side];
        const double gap = dot(point.position - polygon.corners[side], n) - shape.rounding;
        const auto time =
            timeToClose(gap, -dot(point.velocity, n), -dot(point.acceleration, n), within);
        if (time && (!first || *time < first->time) &&
            isBesideSide(polygon, side, point.after(*time))) {
            first = Entry{*time, n, polygon.corners[side], false};
        }
    }
    for (int index = 0; index < polygon.cornerCount && shape.rounding > 0; ++index) {
        const Vec2 corner = polygon.corners[index];
        const Motion seen{point.position - corner, point.velocity, point.acceleration};
        const auto time = timeToCircle(seen, shape.rounding, within);
        if (time && (!first || *time < first->time - 1e-12)) { // a side wins a tie
            first = Entry{*time, withLength(seen.at(*time), 1), corner};
        }
    }
    return first;
}

} // namespace ponglab
