#include "widgets/look/icons.h"

#include <QPainter>

namespace ponglab {
namespace {

// On a grid of 16 by 16.
void drawGlyph(QPainter& painter, Glyph glyph) {
    const auto solid = [&](const QPolygonF& points) { painter.drawPolygon(points); };
    const auto stroke = [&](const QPolygonF& points) { painter.drawPolyline(points); };
    if (glyph == Glyph::StepBack || glyph == Glyph::EventBack || glyph == Glyph::Left) {
        painter.translate(16, 0);
        painter.scale(-1, 1);
    }
    switch (glyph) {
    case Glyph::Play: solid({{{4.5, 3}, {13, 8}, {4.5, 13}}}); break;
    case Glyph::Pause:
        solid(QRectF(4, 3, 2, 10));
        solid(QRectF(10, 3, 2, 10));
        break;
    case Glyph::StepBack:
    case Glyph::StepForward:
        solid({{{3.5, 4}, {9.5, 8}, {3.5, 12}}});
        stroke({{{12.5, 3.5}, {12.5, 12.5}}});
        break;
    case Glyph::EventBack:
    case Glyph::EventForward:
        solid({{{2.5, 4.5}, {7, 8}, {2.5, 11.5}}});
        solid({{{9, 4.5}, {13.5, 8}, {9, 11.5}}});
        break;
    case Glyph::Reset:
        painter.drawArc(QRectF(3, 3.2, 10, 10), 150 * 16, -310 * 16);
        stroke({{{3, 2.5}, {3.2, 6}, {6.6, 6}}});
        break;
    case Glyph::Left:
    case Glyph::Right: stroke({{{6, 4}, {10, 8}, {6, 12}}}); break;
    case Glyph::Down: stroke({{{4, 6}, {8, 10}, {12, 6}}}); break;
    case Glyph::Check: stroke({{{4, 8.5}, {7, 11.5}, {12, 5}}}); break;
    case Glyph::Float: stroke(QRectF(4, 4, 8, 8)); break;
    case Glyph::Close:
        stroke({{{4, 4}, {12, 12}}});
        stroke({{{12, 4}, {4, 12}}});
        break;
    case Glyph::Sound:
    case Glyph::Muted:
        solid({{{2, 6.5}, {4, 6.5}, {7, 4}, {7, 12}, {4, 9.5}, {2, 9.5}}});
        if (glyph == Glyph::Sound) {
            painter.drawArc(QRectF(3, 3, 10, 10), -45 * 16, 90 * 16);
        } else {
            stroke({{{10.5, 6}, {14.5, 10}}});
            stroke({{{14.5, 6}, {10.5, 10}}});
        }
        break;
    }
}

} // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, QColor color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 16, rect.height() / 16);
    painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    drawGlyph(painter, glyph);
    painter.restore();
}

QIcon iconOf(Glyph glyph, QColor color) {
    QIcon icon;
    for (const int size : {16, 48}) {
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
            QPixmap pixmap(size, size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paintGlyph(painter, glyph, pixmap.rect(),
                       faded(color, mode == QIcon::Normal ? 1 : 0.2));
            painter.end();
            icon.addPixmap(pixmap, mode);
        }
    }
    return icon;
}

QIcon programIcon() {
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::court);
    painter.drawRoundedRect(pixmap.rect(), 24, 24);
    painter.setPen(QPen(colors::future, 6, Qt::DashLine));
    painter.drawPolyline(QPolygonF{{{24, 20}, {82, 64}, {24, 108}}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::text);
    painter.drawRect(96, 28, 14, 72);
    painter.drawEllipse(QPoint(82, 64), 13, 13);
    painter.end();
    return {pixmap};
}

} // namespace ponglab
