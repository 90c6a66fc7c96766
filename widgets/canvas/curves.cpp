#include "widgets/canvas/curves.h"

#include "core/geometry/angles.h"

namespace ponglab {

QPainterPath contourOf(const Shape& shape, const Camera& camera) {
    const Polygon polygon = polygonOf(shape);
    QPainterPath contour(camera.toScreen(polygon.corners[0] + polygon.normals[0] * shape.rounding));
    for (int side = 0; side < polygon.sideCount; ++side) {
        const Vec2 normal = polygon.normals[side];
        const Vec2 next = polygon.normals[(side + 1) % polygon.sideCount];
        contour.lineTo(camera.toScreen(polygon.endOf(side) + normal * shape.rounding));
        if (shape.rounding > 0) { // Qt's angles run the other way round
            contour.arcTo(camera.toScreen(boxAround(polygon.endOf(side), shape.rounding)),
                          -degrees(std::atan2(normal.y, normal.x)), -degreesBetween(normal, next));
        }
    }
    contour.closeSubpath();
    return contour;
}

std::vector<Vec2> flattened(const Path& path, double tolerance) {
    constexpr double mostPieces = 256;
    std::vector<Vec2> points;
    Vec2 heading; // with which the last piece began
    const auto add = [&](Vec2 point) {
        const Vec2 step = points.empty() ? Vec2{} : point - points.back();
        // An arc strays from its chord a quarter as far as its end does from its first tangent.
        if (dot(step, heading) > 0 &&
            std::abs(cross(heading, point - points[points.size() - 2])) < 4 * tolerance &&
            dot(withLength(step, 1), heading) > 0.95) {
            points.back() = point;
        } else if (points.empty() || step != Vec2{}) {
            heading = withLength(step, 1);
            points.push_back(point);
        }
    };
    for (std::size_t at = 0; at < path.size(); ++at) {
        const Waypoint& from = path[at == 0 ? 0 : at - 1];
        const Waypoint& to = path[at];
        const Vec2 bend = to.acceleration * ((to.time - from.time) * (to.time - from.time) / 2);
        const auto pieces = static_cast<int>(
            std::clamp(std::ceil(std::sqrt(length(bend) / tolerance)), 1.0, mostPieces));
        for (int piece = 1; piece < pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            add(lerp(from.position, to.position, share) - bend * (share * (1 - share)));
        }
        add(to.position);
    }
    return points;
}

} // namespace ponglab
