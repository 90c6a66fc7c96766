#include "widgets/canvas/label_layout.h"

#include "core/geometry/angles.h"
#include "core/geometry/vec2.h"

#include <QLineF>

#include <algorithm>

namespace ponglab {

QPointF nearestIn(const QRectF& rect, QPointF point) {
    return {std::clamp(point.x(), rect.left(), rect.right()),
            std::clamp(point.y(), rect.top(), rect.bottom())};
}

// The label's near edge, not its middle, is at that distance.
QRectF LabelLayout::rectAt(QPointF anchor, QSizeF size, double angle, double distance) const {
    const QPointF way(std::cos(angle), std::sin(angle));
    const QPointF corner = anchor + way * distance +
                           QPointF((std::clamp(2 * way.x(), -1.0, 1.0) - 1) * size.width(),
                                   (std::clamp(2 * way.y(), -1.0, 1.0) - 1) * size.height()) /
                               2;
    return {nearestIn(bounds_.adjusted(0, 0, -size.width(), -size.height()), corner), size};
}

bool LabelLayout::isFree(const QRectF& rect, QPointF anchor) const {
    const QRectF padded = rect.adjusted(-1, -1, 1, 1);
    return !padded.contains(anchor) && std::ranges::none_of(taken_, [&](const QRectF& other) {
        return other.intersects(padded);
    });
}

std::optional<LabelLayout::Place> LabelLayout::place(QPointF anchor, QSizeF size, QPointF toward,
                                                     const std::vector<QPointF>& anchors) {
    if (size.width() > bounds_.width() || size.height() > bounds_.height()) {
        return std::nullopt;
    }
    const double wanted = std::atan2(toward.y(), toward.x());
    std::optional<Place> found;
    for (const double distance : {1.0, 3.0, 5.5, 8.5, 12.0, 16.0, 22.0}) {
        for (const double turn : {0, -45, 45, -90, 90, -135, 135, 180}) {
            const QRectF rect = rectAt(anchor, size, wanted + radians(turn), distance * gap_);
            if (!isFree(rect, anchor)) {
                continue;
            }
            const auto away = [&](QPointF point) {
                return QLineF(point, nearestIn(rect, point)).length();
            };
            if (std::ranges::none_of(
                    anchors, [&](QPointF other) { return away(other) < away(anchor) - 2; })) {
                taken_.push_back(rect);
                return Place{rect, away(anchor) > 2 * gap_};
            }
            found = found.value_or(Place{rect, true});
        }
        if (found && distance > 5) {
            break;
        }
    }
    if (found) {
        taken_.push_back(found->rect);
    }
    return found;
}

} // namespace ponglab
