#include "widgets/canvas/label_layout.h"

#include "core/geometry/angles.h"
#include "core/geometry/vec2.h"

#include <algorithm>

namespace ponglab {

std::optional<QRectF> LabelLayout::place(QPointF anchor, QSizeF size, QPointF toward) {
    if (size.width() > bounds_.width() || size.height() > bounds_.height()) {
        return std::nullopt;
    }
    const double wanted = std::atan2(toward.y(), toward.x());
    for (const double distance : {1.0, 3.0, 5.5, 8.5, 12.0, 16.0, 22.0}) {
        for (const double turn : {0, -45, 45, -90, 90, -135, 135, 180}) {
            const QPointF way(std::cos(wanted + radians(turn)), std::sin(wanted + radians(turn)));
            // The label's near edge, not its middle, is at that distance.
            const QPointF middle = anchor + way * (distance * gap_) +
                                   QPointF(std::clamp(2 * way.x(), -1.0, 1.0) * size.width(),
                                           std::clamp(2 * way.y(), -1.0, 1.0) * size.height()) /
                                       2;
            const QRectF rect({std::clamp(middle.x() - size.width() / 2, bounds_.left(),
                                          bounds_.right() - size.width()),
                               std::clamp(middle.y() - size.height() / 2, bounds_.top(),
                                          bounds_.bottom() - size.height())},
                              size);
            const QRectF padded = rect.adjusted(-1, -1, 1, 1);
            if (!padded.contains(anchor) && std::ranges::none_of(taken_, [&](const QRectF& other) {
                    return other.intersects(padded);
                })) {
                taken_.push_back(rect);
                return rect;
            }
        }
    }
    return std::nullopt;
}

} // namespace ponglab
