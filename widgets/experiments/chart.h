// What the experiments' pictures share: text, axes, and the way into a file.
#pragma once

#include "widgets/export/figure.h"
#include "widgets/look/theme.h"

#include <QObject>
#include <QPainter>

namespace ponglab {

// Paints over the whole of a size, in px as of a small window.
using Chart = std::function<void(QPainter&, QSizeF)>;

// How much a chart is enlarged to fill a size.
double chartScale(QSize size);
// The same on screen, where the type size counts too.
double chartScaleOnScreen(QSize size);
Figure figureOf(Chart chart, QSize size, double scale);

void writeIn(QPainter& painter, const QRectF& place, int alignment, const QString& text,
             QColor color = colors::text, const QFont& font = uiFont(12));
void writeHeading(QPainter& painter, const QRectF& place, const QString& text);

// "Speed (px/s)"
QString withUnit(std::string_view label, std::string_view unit);
QString percent(double share, int decimals = 1);

struct ChartAxis {
    QString title;
    double from = 0;
    double to = 1;
    bool whole = false; // only whole numbers are marked

    double shareOf(double value) const { return from == to ? 0.5 : (value - from) / (to - from); }
};

struct Plot {
    QRectF area;
    ChartAxis x;
    ChartAxis y; // it runs upward

    QPointF at(double xValue, double yValue) const {
        return {area.left() + x.shareOf(xValue) * area.width(),
                area.bottom() - y.shareOf(yValue) * area.height()};
    }
};

// They take 56 px at the left of the area, and 40 below it.
void paintAxes(QPainter& painter, const Plot& plot);

} // namespace ponglab
