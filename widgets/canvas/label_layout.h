// Finds a place for each label: on screen, off the others, and off the ball and paddles.
#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace ponglab {

class LabelLayout {
public:
    LabelLayout(const QRectF& bounds, double gap) : bounds_(bounds), gap_(gap) {}

    void keepClear(const QRectF& rect) { taken_.push_back(rect); }

    // As near the anchor as there is room, and toward a direction if possible.
    std::optional<QRectF> place(QPointF anchor, QSizeF size, QPointF toward);

private:
    QRectF bounds_;
    double gap_;
    std::vector<QRectF> taken_;
};

} // namespace ponglab
