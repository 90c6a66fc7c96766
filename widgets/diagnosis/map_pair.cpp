#include "widgets/diagnosis/map_pair.h"

#include "core/explain/numbers.h"
#include "widgets/experiments/map_chart.h"
#include "widgets/look/theme.h"

#include <QObject>
#include <QPainter>

namespace ponglab {
namespace {

constexpr QSizeF whole(670, 232);
constexpr QRectF firstMap(0, 20, 240, 190);
constexpr double mapSpacing = 256;
constexpr double lineHeight = 20;

void paintOne(QPainter& painter, const QRectF& area, const FailureMap& map, const QString& title) {
    painter.setPen(colors::text);
    painter.drawText(QRectF(area.left(), 0, area.width(), lineHeight), Qt::AlignVCenter, title);
    painter.drawImage(area, imageOfCells(map));
}

void paintLegend(QPainter& painter, QPointF corner, const FailureMap& before,
                 const FailureMap& after) {
    for (int index = 0; index < verdictCount; ++index) {
        const auto verdict = static_cast<Verdict>(index);
        if (before.shareOf(verdict) + after.shareOf(verdict) == 0) {
            continue;
        }
        const FailureMap plain{before.plan, 1, {verdict}};
        painter.drawImage(QRectF(corner + QPointF(0, 3), QSizeF(14, 14)), imageOfCells(plain),
                          QRectF(0, 0, 28, 28));
        painter.setPen(colors::text);
        painter.drawText(QRectF(corner + QPointF(22, 0), QSizeF(130, lineHeight)), Qt::AlignVCenter,
                         tq(nameOf(verdict).label));
        corner.ry() += lineHeight;
    }
}

} // namespace

QPixmap pictureOfMaps(const FailureMap& before, const FailureMap& after, double pixelRatio) {
    if (before.cells.empty()) {
        return {};
    }
    QPixmap picture((whole * magnification() * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(colors::window);
    QPainter painter(&picture);
    painter.scale(magnification(), magnification());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QFont font = uiFont(12);
    font.setPixelSize(12);
    painter.setFont(font);
    paintOne(painter, firstMap, before, QObject::tr("As it is"));
    paintOne(painter, firstMap.translated(mapSpacing, 0), after, QObject::tr("With the cure"));
    paintLegend(painter, {2 * mapSpacing, firstMap.top()}, before, after);
    painter.setPen(colors::quiet);
    painter.drawText(QRectF(0, firstMap.bottom(), whole.width(), lineHeight), Qt::AlignVCenter,
                     QObject::tr("Across: speed, from %1 to %2 px/s. Up: where the shot meets the "
                                 "paddle, at %3°.")
                         .arg(qs(showNumber(before.plan.x.from)), qs(showNumber(before.plan.x.to)),
                              qs(showNumber(before.plan.shot.angle))));
    return picture;
}

} // namespace ponglab
