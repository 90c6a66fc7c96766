// From court px to screen px and back.
#pragma once

#include "core/geometry/box.h"

#include <QRectF>

namespace ponglab {

struct Camera {
    QRectF viewport;
    Vec2 center;         // the court point in the middle of the viewport
    double scale = 1;    // screen px to a court px
    double emphasis = 1; // above 1 for a projector or larger text

    bool operator==(const Camera&) const = default;

    QPointF toScreen(Vec2 place) const {
        return viewport.center() + QPointF(place.x - center.x, place.y - center.y) * scale;
    }
    QRectF toScreen(Box box) const { return {toScreen(box.low()), toScreen(box.high())}; }
    Vec2 toCourt(QPointF point) const {
        return center +
               Vec2{point.x() - viewport.center().x(), point.y() - viewport.center().y()} / scale;
    }
    Box visible() const {
        return {center, Vec2{viewport.width(), viewport.height()} / (2 * scale)};
    }

    // How much larger than in a small window lines and labels should be.
    double inkScale() const { return emphasis * inkScaleBySize(); }
    double inkScaleBySize() const {
        return std::max(1.0, std::min(viewport.width() / 860, viewport.height() / 640));
    }
};

inline Camera cameraShowing(Box box, const QRectF& viewport, double margin) {
    const double scale = std::min((viewport.width() - 2 * margin) / (2 * box.half.x),
                                  (viewport.height() - 2 * margin) / (2 * box.half.y));
    return {viewport, box.center, std::max(scale, 1e-4)};
}

inline Camera wholeCourt(Box court, const QRectF& viewport) {
    return cameraShowing(court, viewport, 0.025 * std::min(viewport.width(), viewport.height()));
}

// A velocity's arrow, in screen px before the ink scale. It is proportional to the speed at first
// and then grows ever more slowly, so that it always fits.
inline constexpr double arrowPerSpeed = 0.15;
inline constexpr double linearArrow = 75;

inline double arrowLength(double speed) {
    const double linear = speed * arrowPerSpeed;
    return linear <= linearArrow ? linear : linearArrow * (1 + std::log(linear / linearArrow) / 2);
}

inline double speedOfArrow(double arrow) {
    return (arrow <= linearArrow ? arrow : linearArrow * std::exp(2 * (arrow / linearArrow - 1))) /
           arrowPerSpeed;
}

} // namespace ponglab
