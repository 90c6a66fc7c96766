// Finds a place for each label: on screen, off the others, and off the ball and paddles.
#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace ponglab {

QPointF nearestIn(const QRectF& rect, QPointF point);

class LabelLayout {
public:
    LabelLayout(const QRectF& bounds, double gap) : bounds_(bounds), gap_(gap) {}

    void keepClear(const QRectF& rect) { taken_.push_back(rect); }

    struct Place {
        QRectF rect;
        bool needsLeader; // or it could be taken for the label of something else
    };
    // As near the anchor as there is room, and toward a direction if possible. A place that is
    // nearer to another label's anchor is a last resort.
    std::optional<Place> place(QPointF anchor, QSizeF size, QPointF toward,
                               const std::vector<QPointF>& anchors = {});

private:
    QRectF rectAt(QPointF anchor, QSizeF size, double angle, double distance) const;
    bool isFree(const QRectF& rect, QPointF anchor) const;

    QRectF bounds_;
    double gap_;
    std::vector<QRectF> taken_;
};

} // namespace ponglab
