#include "widgets/look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace ponglab {
namespace {

// On a grid of 16 by 16.
void drawGlyph(QPainter& painter, Glyph glyph) {
    const auto solid = [&](const QList<QPointF>& points) {
        painter.drawPolygon(QPolygonF(points));
    };
    const auto stroke = [&](const QList<QPointF>& points) {
        painter.drawPolyline(QPolygonF(points));
    };
    if (glyph == Glyph::StepBack || glyph == Glyph::EventBack || glyph == Glyph::Left) {
        painter.translate(16, 0);
        painter.scale(-1, 1);
    }
    switch (glyph) {
    case Glyph::Play: solid({{4.5, 3}, {13, 8}, {4.5, 13}}); break;
    case Glyph::Pause:
        painter.drawRect(4, 3, 2, 10);
        painter.drawRect(10, 3, 2, 10);
        break;
    case Glyph::StepBack:
    case Glyph::StepForward:
        solid({{3.5, 4}, {9.5, 8}, {3.5, 12}});
        stroke({{12.5, 3.5}, {12.5, 12.5}});
        break;
    case Glyph::EventBack:
    case Glyph::EventForward:
        solid({{2.5, 4.5}, {7, 8}, {2.5, 11.5}});
        solid({{9, 4.5}, {13.5, 8}, {9, 11.5}});
        break;
    case Glyph::Reset:
        painter.drawArc(QRectF(3, 3.2, 10, 10), 150 * 16, -310 * 16);
        stroke({{3, 2.5}, {3.2, 6}, {6.6, 6}});
        break;
    case Glyph::Left:
    case Glyph::Right: stroke({{6, 4}, {10, 8}, {6, 12}}); break;
    case Glyph::Down: stroke({{4, 6}, {8, 10}, {12, 6}}); break;
    case Glyph::Check: stroke({{4, 8.5}, {7, 11.5}, {12, 5}}); break;
    case Glyph::Float: stroke({{4, 4}, {12, 4}, {12, 12}, {4, 12}, {4, 4}}); break;
    case Glyph::Close:
        stroke({{4, 4}, {12, 12}});
        stroke({{12, 4}, {4, 12}});
        break;
    case Glyph::Sound:
    case Glyph::Muted:
        solid({{2, 6.5}, {4, 6.5}, {7, 4}, {7, 12}, {4, 9.5}, {2, 9.5}});
        if (glyph == Glyph::Sound) {
            painter.drawArc(QRectF(3, 3, 10, 10), -45 * 16, 90 * 16);
        } else {
            stroke({{10.5, 6}, {14.5, 10}});
            stroke({{14.5, 6}, {10.5, 10}});
        }
        break;
    }
}

class PaintingEngine : public QIconEngine {
public:
    PaintingEngine(QSizeF grid, std::function<void(QPainter&)> paint)
        : grid_(grid), paint_(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintingEngine(grid_, paint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.2 : 1);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / grid_.width(), rect.height() / grid_.height());
        paint_(*painter);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QSizeF grid_;
    std::function<void(QPainter&)> paint_;
};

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

QIcon paintedIcon(QSizeF grid, std::function<void(QPainter&)> paint) {
    return QIcon(new PaintingEngine(grid, std::move(paint)));
}

QIcon iconOf(Glyph glyph, const QColor* color) {
    return paintedIcon({16, 16}, [glyph, color](QPainter& painter) {
        paintGlyph(painter, glyph, {0, 0, 16, 16}, *color);
    });
}

QIcon programIcon() {
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QStringLiteral(":/resources/desktop/org.ponglab.PongLab.svg")).render(&painter);
    painter.end();
    return {pixmap};
}

} // namespace ponglab
