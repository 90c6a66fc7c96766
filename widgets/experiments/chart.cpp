#include "widgets/experiments/chart.h"

#include "core/explain/numbers.h"

namespace ponglab {
namespace {

// Round numbers, at least so many px apart.
std::vector<double> marksOn(const ChartAxis& axis, double length, double gap) {
    const auto [low, high] = std::minmax(axis.from, axis.to);
    if (low == high) {
        return {low};
    }
    const double spacing =
        roundSpacing(std::max((high - low) * gap / std::max(length, 1.0), axis.whole ? 1 : 1e-9));
    std::vector<double> marks;
    for (auto count = std::llround(std::ceil(low / spacing - 1e-9));
         static_cast<double>(count) <= high / spacing + 1e-9; ++count) {
        marks.push_back(static_cast<double>(count) * spacing);
    }
    return marks;
}

} // namespace

double chartScale(QSize size) {
    return std::max(1.0, std::min(size.width() / 1000.0, size.height() / 640.0));
}

double chartScaleOnScreen(QSize size) {
    const double most = std::min(size.width() / 560.0, size.height() / 350.0); // or it is cramped
    return std::min(magnification(chartScale(size)), std::max(most, 1.0));
}

Figure figureOf(Chart chart, QSize size, double scale) {
    return {size, [chart = std::move(chart), size, scale](QPainter& painter) {
                painter.fillRect(QRect({}, size), colors::surround);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.scale(scale, scale);
                chart(painter, QSizeF(size) / scale);
            }};
}

void writeIn(QPainter& painter, const QRectF& place, int alignment, const QString& text,
             QColor color, const QFont& font) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(place, alignment | Qt::TextDontClip, text);
}

void writeHeading(QPainter& painter, const QRectF& place, const QString& text) {
    const QFont font = uiFont(14, QFont::Bold);
    writeIn(painter, place, Qt::AlignVCenter,
            QFontMetricsF(font).elidedText(text, Qt::ElideRight, place.width()), colors::text,
            font);
}

QString withUnit(std::string_view label, std::string_view unit) {
    return unit.empty() ? tq(label) : QString("%1 (%2)").arg(tq(label), qs(unit));
}

QString percent(double share, int decimals) {
    return qs(showFixed(100 * share, decimals)) + "%";
}

void paintAxes(QPainter& painter, const Plot& plot) {
    const QRectF& area = plot.area;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(colors::quiet);
    painter.drawPolyline(
        QPolygonF(QList<QPointF>{area.topLeft(), area.bottomLeft(), area.bottomRight()}));
    for (const double value : marksOn(plot.x, area.width(), 48)) {
        const QPointF foot = plot.at(value, plot.y.from);
        painter.drawLine(foot, foot + QPointF(0, 4));
        writeIn(painter, {foot.x(), foot.y() + 5, 0, 14}, Qt::AlignCenter, qs(showNumber(value)),
                colors::quiet);
    }
    for (const double value : marksOn(plot.y, area.height(), 30)) {
        const QPointF foot = plot.at(plot.x.from, value);
        painter.drawLine(foot, foot - QPointF(4, 0));
        writeIn(painter, {foot.x() - 7, foot.y(), 0, 0}, Qt::AlignRight | Qt::AlignVCenter,
                qs(showNumber(value)), colors::quiet);
    }
    writeIn(painter, {area.left(), area.bottom() + 22, area.width(), 16}, Qt::AlignCenter,
            plot.x.title);
    painter.save();
    painter.translate(area.left() - 48, area.center().y());
    painter.rotate(-90);
    writeIn(painter, {}, Qt::AlignCenter, plot.y.title);
    painter.restore();
}

} // namespace ponglab
