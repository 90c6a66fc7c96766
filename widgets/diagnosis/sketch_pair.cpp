#include "widgets/diagnosis/sketch_pair.h"

#include "core/explain/numbers.h"
#include "widgets/look/theme.h"

#include <QObject>
#include <QPainter>

namespace ponglab {
namespace {

constexpr QSizeF bothSketches(670, 232);
constexpr QRectF firstSketch(0, 20, 327, 190);
constexpr double sketchSpacing = 343;
constexpr double captionHeight = 20;

QPointF sketchPoint(Vec2 place) {
    return {place.x, place.y};
}

// All places of both, with room for the balls.
Box extentOf(const ShotSketch& before, const ShotSketch& after) {
    constexpr double endless = std::numeric_limits<double>::max();
    Vec2 low{endless, endless};
    Vec2 high = -low;
    for (const ShotSketch* sketch : {&before, &after}) {
        for (const SketchedBall& ball : sketch->tracks) {
            const Vec2 room{sketch->showsHeight ? 0 : 2 * ball.body.radius, 2 * ball.body.radius};
            for (const Vec2 place : ball.places) {
                low = {std::min(low.x, place.x - room.x), std::min(low.y, place.y - room.y)};
                high = {std::max(high.x, place.x + room.x), std::max(high.y, place.y + room.y)};
            }
        }
    }
    return low.x < high.x ? boxBetween(low, high) : Box{{}, {1, 1}};
}

QTransform fitting(Box extent, const QRectF& area, bool showsHeight) {
    const double across = area.width() / (2 * extent.half.x);
    const double down = area.height() / (2 * extent.half.y);
    const double even = std::min(across, down);
    return QTransform()
        .translate(area.center().x(), area.center().y())
        .scale(showsHeight ? across : even, showsHeight ? -down : even)
        .translate(-extent.center.x, -extent.center.y);
}

QPen sketchPen(const QColor& color, double width) {
    QPen pen(color, width * magnification());
    pen.setCosmetic(true);
    return pen;
}

void sketchObstacle(QPainter& painter, const Obstacle& obstacle) {
    painter.save();
    painter.setPen(sketchPen(colors::wall, 1));
    painter.setBrush(faded(colors::wall, 0.3));
    painter.translate(sketchPoint(obstacle.position));
    if (obstacle.shape == ObstacleShape::Circle) {
        painter.drawEllipse(QPointF(), obstacle.radius, obstacle.radius);
    } else {
        painter.rotate(obstacle.angle);
        painter.drawRect(QRectF(sketchPoint(-obstacle.size / 2), sketchPoint(obstacle.size / 2)));
    }
    painter.restore();
}

void sketchBall(QPainter& painter, const SketchedBall& ball, const QColor& color,
                bool showsHeight) {
    QPolygonF way;
    for (const Vec2 place : ball.places) {
        way << sketchPoint(place);
    }
    const QPointF half(ball.body.radius, ball.body.radius);
    for (qsizetype tick = 0; tick < way.size() && !showsHeight; ++tick) {
        const bool isLast = tick == way.size() - 1;
        const QRectF outline(way[tick] - half, way[tick] + half);
        painter.setPen(sketchPen(faded(color, isLast ? 1 : 0.25), 1));
        painter.setBrush(isLast ? QBrush(faded(color, 0.6)) : QBrush());
        ball.body.shape == BallShape::Circle ? painter.drawEllipse(outline)
                                             : painter.drawRect(outline);
    }
    painter.setPen(sketchPen(color, 1.5));
    painter.drawPolyline(way);
}

void paintSketch(QPainter& painter, const QRectF& area, const ShotSketch& sketch, Box extent,
                 const QString& title) {
    painter.setPen(colors::text);
    painter.drawText(QRectF(area.left(), 0, area.width(), captionHeight), Qt::AlignVCenter, title);
    painter.fillRect(area, colors::court);
    painter.save();
    painter.setClipRect(area);
    painter.setTransform(fitting(extent, area, sketch.showsHeight), true);
    for (const Obstacle& obstacle : sketch.obstacles) {
        sketchObstacle(painter, obstacle);
    }
    for (const SketchedBall& ball : sketch.tracks) {
        sketchBall(painter, ball,
                   &ball == &sketch.tracks.front() ? colors::accent : colors::velocity,
                   sketch.showsHeight);
    }
    painter.restore();
}

} // namespace

QPixmap pictureOfSketches(const ShotSketch& before, const ShotSketch& after, double pixelRatio) {
    QPixmap picture((bothSketches * magnification() * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(colors::window);
    QPainter painter(&picture);
    painter.scale(magnification(), magnification());
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = uiFont(12);
    font.setPixelSize(12);
    painter.setFont(font);
    const Box extent = extentOf(before, after);
    paintSketch(painter, firstSketch, before, extent, QObject::tr("As it is"));
    paintSketch(painter, firstSketch.translated(sketchSpacing, 0), after, extent,
                QObject::tr("With the cure"));
    painter.setPen(colors::quiet);
    painter.drawText(
        QRectF(0, firstSketch.bottom(), bothSketches.width(), captionHeight), Qt::AlignVCenter,
        before.showsHeight
            ? QObject::tr("Across: %1 s of the run. Up: the ball's height.")
                  .arg(qs(showNumber(std::round(2 * extent.half.x))))
            : QObject::tr("This very shot, with an outline for each tick. The last is filled."));
    return picture;
}

} // namespace ponglab
