#include "widgets/panels/marks.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace ponglab {

QColor colorOf(MarkKind kind) {
    return std::array{
        colors::quiet, colors::text,   colors::quiet, colors::fault,   colors::ai,
        colors::ai,    colors::accent, colors::wall,  colors::geometry}[static_cast<int>(kind)];
}

void paintMark(QPainter& painter, MarkKind kind, QPointF center) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(center);
    painter.setPen(QPen(colorOf(kind), 1.5));
    painter.setBrush(kind == MarkKind::Serve ? QBrush() : colorOf(kind));
    switch (kind) {
    case MarkKind::Serve:
    case MarkKind::PaddleContact: painter.drawEllipse(QPointF(), 3.2, 3.2); break;
    case MarkKind::WallContact: painter.drawLine(0, -4, 0, 4); break;
    case MarkKind::Fault: painter.drawPolygon(QPolygonF{{{0, -5}, {5, 4}, {-5, 4}}}); break;
    case MarkKind::Goal: painter.drawRect(QRectF(-3.5, -3.5, 7, 7)); break;
    case MarkKind::Edit: painter.drawPolygon(QPolygonF{{{0, -4}, {4, 0}, {0, 4}, {-4, 0}}}); break;
    case MarkKind::ObstacleContact: painter.drawRect(QRectF(-3.5, -1, 7, 2)); break;
    case MarkKind::BallContact:
        painter.drawEllipse(QPointF(0, -3), 1.6, 1.6);
        painter.drawEllipse(QPointF(0, 3), 1.6, 1.6);
        break;
    case MarkKind::Miss:
        painter.drawLine(-3, -3, 3, 3);
        painter.drawLine(-3, 3, 3, -3);
        break;
    }
    painter.restore();
}

} // namespace ponglab
