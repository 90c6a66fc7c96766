#include "widgets/experiments/arena_chart.h"

#include "core/explain/numbers.h"
#include "core/parameters/edit.h"

namespace ponglab {
namespace {

void paintPoint(QPainter& painter, const Plot& plot, const ArenaPoint& point, QColor color,
                double radius) {
    const auto [rate, low, high] = point.tally.returnRate();
    painter.setPen(QPen(color, 1.4));
    painter.drawLine(plot.at(point.value, 100 * low), plot.at(point.value, 100 * high));
    for (const double end : {low, high}) {
        const QPointF cap = plot.at(point.value, 100 * end);
        painter.drawLine(cap - QPointF(7, 0), cap + QPointF(7, 0));
    }
    painter.setBrush(color);
    painter.drawEllipse(plot.at(point.value, 100 * rate), radius, radius);
}

void paintLengths(QPainter& painter, const QRectF& area, const Tally& tally) {
    const auto shareOf = [&](std::int64_t count) {
        return 100 * static_cast<double>(count) / static_cast<double>(tally.rallies);
    };
    const Plot plot{
        area,
        {QObject::tr("Returns in a rally (mean %1; %2 called off)")
             .arg(qs(showFixed(tally.meanLength(), 1)), percent(shareOf(tally.calledOff) / 100, 0)),
         -0.5, mostReturns + 0.5, true},
        {QObject::tr("Rallies (%)"), 0, 1.05 * shareOf(std::ranges::max(tally.lengths))}};
    for (int length = 0; length <= mostReturns; ++length) {
        painter.fillRect(
            QRectF(plot.at(length - 0.4, shareOf(tally.lengths[length])), plot.at(length + 0.4, 0)),
            colors::accent);
    }
    paintAxes(painter, plot);
}

void paintCauses(QPainter& painter, QRectF line, const Tally& tally) {
    writeIn(painter, line, Qt::AlignVCenter,
            tally.lost == 1 ? QObject::tr("The cause of its one miss")
                            : QObject::tr("Causes of its %1 misses").arg(tally.lost));
    for (int cause = 0; cause < lossCauseCount; ++cause) {
        if (cause == static_cast<int>(MissCause::Script) && tally.causes[cause] == 0) {
            continue;
        }
        line.translate(0, line.height());
        const double share = static_cast<double>(tally.causes[cause]) /
                             std::max(static_cast<double>(tally.lost), 1.0);
        const QRectF bar = line.adjusted(86, 4, -42, -4);
        writeIn(painter, line, Qt::AlignVCenter, tq(nameOfLoss(cause).label), colors::quiet);
        painter.fillRect(bar, colors::raised);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())),
                         colors::geometry);
        writeIn(painter, line, Qt::AlignVCenter | Qt::AlignRight, percent(share, 0));
    }
}

} // namespace

QString labelOfKey(const Scene& scene, const std::string& key) {
    const auto [setting, axis] = findControl(scene, key);
    const std::string half = !axis ? "" : axis == Axis::X ? " x" : " y";
    return withUnit(std::string(setting.parameter->label) + half, setting.parameter->unit);
}

QString fullLabelOfKey(const Scene& scene, const std::string& key) {
    const Setting setting = findControl(scene, key).setting;
    QString owner = qs(key).section('.', 0, 0).replace('_', '-');
    if (setting.scope == Scope::Paddle) {
        owner =
            QObject::tr("%1 paddle").arg(tq(nameOf(scene.parameters.paddles[setting.item].side)));
    } else if (setting.scope == Scope::Ball && scene.parameters.ballCount() > 1) {
        owner = QObject::tr("ball %1").arg(setting.item);
    }
    return key.find('.') == std::string::npos ? labelOfKey(scene, key)
                                              : capitalized(owner) + ": " + labelOfKey(scene, key);
}

Plot RateChart::plotIn(QSizeF size) const {
    const double pad = 0.03 * (points.back().value - points.front().value);
    return {
        {66, 52, size.width() - 90, 0.62 * size.height() - 98},
        {labelOfKey(sweep.scene, sweep.key), points.front().value - pad, points.back().value + pad},
        {QObject::tr("Balls returned (%)"), 0, 100}};
}

void RateChart::paint(QPainter& painter, QSizeF size, int chosen) const {
    const PaddleSettings& paddle = sweep.scene.parameters.paddles[sweep.paddle];
    writeHeading(painter, {14, 4, size.width() - 28, 22},
                 QObject::tr("%1, %2 paddle, with 95% intervals. Rallies a point: %3")
                     .arg(tq(paddle.controller->label), tq(nameOf(paddle.side)))
                     .arg(sweep.rallies));
    writeIn(painter, {14, 25, size.width() - 28, 16}, 0, qs(warningAbout(points)), colors::fault);
    const Plot plot = plotIn(size);
    painter.fillRect(plot.area, colors::court);
    painter.setPen(colors::markings);
    for (const double level : {20, 40, 60, 80, 100}) {
        painter.drawLine(plot.at(plot.x.from, level), plot.at(plot.x.to, level));
    }
    const auto& [value, tally] = points[chosen];
    painter.setPen(QPen(colors::accent, 1, Qt::DashLine));
    painter.drawLine(plot.at(value, 0), plot.at(value, 100));
    QPolygonF curve;
    for (const ArenaPoint& point : points) {
        if (point.tally.returned + point.tally.lost > 0) { // or no ball ever came to it
            curve << plot.at(point.value, 100 * point.tally.returnRate().rate);
            paintPoint(painter, plot, point, colors::ai, 2.5);
        }
    }
    painter.setPen(QPen(colors::ai, 1.4));
    painter.drawPolyline(curve);
    if (tuned) {
        paintPoint(painter, plot, *tuned, colors::normal, 4.5);
        const QPointF top = plot.at(tuned->value, 100);
        painter.setPen(QPen(colors::normal, 1, Qt::DotLine));
        painter.drawLine(top, plot.at(tuned->value, 0));
        writeIn(painter, {top - QPointF(0, 10), QSizeF(0, 0)}, Qt::AlignCenter,
                QObject::tr("tuned: %1").arg(tuned->value), colors::normal);
    }
    paintAxes(painter, plot);

    const double top = 0.62 * size.height();
    const auto [rate, low, high] = tally.returnRate();
    writeHeading(painter, {14, top, size.width() - 28, 22},
                 QObject::tr("At %1: %2 returned (%3 to %4)")
                     .arg(qs(showNumber(value, 6)), percent(rate), percent(low), percent(high)));
    const double split = 0.6 * size.width();
    paintLengths(painter, {66, top + 34, split - 80, size.height() - top - 82}, tally);
    paintCauses(painter, {split + 10, top + 28, size.width() - split - 30, 22}, tally);
}

} // namespace ponglab
