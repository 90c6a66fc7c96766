#include "widgets/panels/plots.h"

#include "core/explain/numbers.h"
#include "core/log/game_log.h"
#include "widgets/look/theme.h"

#include <QObject>
#include <QPainter>

namespace ponglab {
namespace {

// No more than two samples for each column of px.
std::vector<const Sample*> samplesOn(const TickAxis& axis, const Chronicle& chronicle) {
    const std::deque<Sample>& all = chronicle.samples();
    const auto first =
        std::ranges::lower_bound(all, static_cast<Tick>(axis.first), {}, &Sample::tick);
    const auto last = std::ranges::upper_bound(all, static_cast<Tick>(axis.first + axis.span) + 1,
                                               {}, &Sample::tick);
    const std::ptrdiff_t stride =
        1 + (last - first) / static_cast<std::ptrdiff_t>(2 * axis.width + 1);
    std::vector<const Sample*> shown;
    for (std::ptrdiff_t index = 0; index < last - first; index += stride) {
        shown.push_back(&first[index]);
    }
    return shown;
}

// A NaN leaves a gap.
template <typename Read>
void paintCurve(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                const std::vector<const Sample*>& samples, double top, QColor color, Read read) {
    QList<QLineF> lines;
    std::optional<QPointF> last;
    for (const Sample* sample : samples) {
        const double value = read(*sample);
        const QPointF point(axis.xOf(static_cast<double>(sample->tick)),
                            lane.bottom() - 2 - value / top * (lane.height() - 4));
        if (last && !std::isnan(value)) {
            lines << QLineF(*last, point);
        }
        last = std::isnan(value) ? std::nullopt : std::optional{point};
    }
    painter.save();
    painter.setClipRect(lane);
    painter.setPen(QPen(color, 0));
    painter.drawLines(lines);
    painter.restore();
}

void paintCaption(QPainter& painter, const QRectF& lane, const QString& name, const QString& value,
                  double top, double bottom = 0) {
    const QRectF gutter(10, lane.top(), lane.left() - 16, lane.height());
    painter.setPen(colors::quiet);
    painter.drawText(gutter, Qt::AlignVCenter, name);
    painter.drawText(lane.translated(lane.width() + 5, 0), Qt::AlignVCenter,
                     QObject::tr("%1 to %2").arg(qs(showNumber(bottom)), qs(showNumber(top))));
    painter.setPen(colors::text);
    painter.drawText(gutter, Qt::AlignVCenter | Qt::AlignRight, value);
}

// 1, 2 or 5 times a power of ten.
double roundTop(double most) {
    const double power = std::pow(10, std::floor(std::log10(most)));
    return power * (most <= power ? 1 : most <= 2 * power ? 2 : most <= 5 * power ? 5 : 10);
}

} // namespace

void paintSpeedPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame) {
    const auto samples = samplesOn(axis, chronicle);
    double most = 100;
    for (const Sample* sample : samples) {
        most = std::max<double>(most, sample->speed);
    }
    paintCurve(painter, lane, axis, samples, roundTop(most), colors::velocity,
               [](const Sample& sample) { return sample.speed; });
    paintCaption(painter, lane, QObject::tr("Speed"),
                 qs(showFixed(topSpeed(frame.scene.state), 0)) + " px/s", roundTop(most));
}

void paintColumnPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                     const Chronicle& chronicle, const Frame& frame, const ExtraColumn& column) {
    const auto valueAt = [&](Tick tick) -> double {
        return tick < std::ssize(column.values) ? column.values[tick] : NAN;
    };
    const auto samples = samplesOn(axis, chronicle);
    double least = 0;
    double most = 0;
    for (const Sample* sample : samples) {
        least = std::fmin(least, valueAt(sample->tick));
        most = std::fmax(most, valueAt(sample->tick));
    }
    const double bottom = least < 0 ? -roundTop(-least) : 0;
    const double top = most > 0 ? roundTop(most) : least < 0 ? 0 : 1;
    paintCurve(painter, lane, axis, samples, top - bottom, colors::ai,
               [&](const Sample& sample) { return valueAt(sample.tick) - bottom; });
    const double now = valueAt(frame.tick());
    paintCaption(painter, lane,
                 painter.fontMetrics().elidedText(qs(column.name), Qt::ElideRight, 72),
                 std::isnan(now) ? "–" : qs(showNumber(now)), top, bottom);
}

void paintErrorPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame) {
    const auto samples = samplesOn(axis, chronicle);
    double most = 20;
    for (const Sample* sample : samples) {
        for (const float error : sample->aiError) {
            most = std::fmax(most, std::abs(error));
        }
    }
    QString value = "–";
    for (int paddle = 0; paddle < frame.scene.parameters.paddleCount(); ++paddle) {
        paintCurve(painter, lane, axis, samples, roundTop(most), colors::ai,
                   [&](const Sample& sample) { return std::abs(sample.aiError[paddle]); });
        const Decision& decision = frame.trace.decisions[paddle];
        if (const auto error = aimError(decision, frame.forecasts[decision.ball], paddle,
                                        frame.scene.parameters.paddles[paddle].side)) {
            value = qs(showFixed(std::abs(*error), 0)) + " px";
        }
    }
    paintCaption(painter, lane, QObject::tr("AI error"), value, roundTop(most));
}

} // namespace ponglab
