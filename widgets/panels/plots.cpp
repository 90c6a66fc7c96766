#include "widgets/panels/plots.h"

#include "core/explain/numbers.h"
#include "core/game/totals.h"
#include "core/log/game_log.h"
#include "core/model/tick_source.h"
#include "widgets/look/theme.h"

#include <QObject>
#include <QPainter>

namespace ponglab {
namespace {

// No more than two samples for each column of px.
template <typename Sampled>
std::vector<const Sampled*> samplesOn(const TickAxis& axis, const std::deque<Sampled>& all) {
    const auto first =
        std::ranges::lower_bound(all, static_cast<Tick>(axis.first), {}, &Sampled::tick);
    const auto last = std::ranges::upper_bound(all, static_cast<Tick>(axis.first + axis.span) + 1,
                                               {}, &Sampled::tick);
    const std::ptrdiff_t stride =
        1 + (last - first) / static_cast<std::ptrdiff_t>(2 * axis.width + 1);
    std::vector<const Sampled*> shown;
    for (std::ptrdiff_t index = 0; index < last - first; index += stride) {
        shown.push_back(&first[index]);
    }
    return shown;
}

// A NaN leaves a gap.
template <typename Sampled, typename Read>
void paintCurve(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                const std::vector<const Sampled*>& samples, double top, QColor color, Read read) {
    QList<QLineF> lines;
    std::optional<QPointF> last;
    for (const Sampled* sample : samples) {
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

// "250k" and "1.25M", from a size on at which all the digits would not fit.
QString inShort(double value, double from) {
    const double size = std::abs(value);
    if (size < from) {
        return qs(showNumber(std::round(value * 100) / 100));
    }
    const int thousands = std::min(static_cast<int>(std::log10(size) / 3), 6);
    return qs(showNumber(value / std::pow(1000, thousands), 3)) + QChar(" kMGTPE"[thousands]);
}

void paintCaption(QPainter& painter, const QRectF& lane, const QString& name, const QString& value,
                  double top, double bottom = 0) {
    const QRectF gutter(10, lane.top(), lane.left() - 16, lane.height());
    painter.setPen(colors::quiet);
    painter.drawText(gutter, Qt::AlignVCenter, name);
    painter.drawText(lane.translated(lane.width() + 5, 0), Qt::AlignVCenter,
                     bottom == -top ? "±" + inShort(top, 100'000)
                                    : QObject::tr("%1 to %2")
                                          .arg(inShort(bottom, 1000),
                                               inShort(top, bottom < 0 ? 1000 : 100'000)));
    painter.setPen(colors::text);
    painter.drawText(gutter, Qt::AlignVCenter | Qt::AlignRight, value);
}

// 1, 2 or 5 times a power of ten.
double roundTop(double most) {
    const double power = std::pow(10, std::floor(std::log10(most)));
    return power * (most <= power ? 1 : most <= 2 * power ? 2 : most <= 5 * power ? 5 : 10);
}

} // namespace

std::vector<TimelinePlot> plotsOf(const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    std::vector plots{TimelinePlot::Speed};
    if (!hasDynamics(parameters) || !parameters.paddles.empty() || sourceOf(scene).isRecorded()) {
        plots.push_back(TimelinePlot::AiError);
    }
    if (parameters.collision.betweenBalls) {
        plots.insert(plots.end(), {TimelinePlot::MomentumX, TimelinePlot::MomentumY});
    }
    if (hasDynamics(parameters)) {
        plots.push_back(TimelinePlot::Energy);
    }
    return plots;
}

void paintTotalPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame, TimelinePlot which) {
    const bool isEnergy = which == TimelinePlot::Energy;
    const Axis part = which == TimelinePlot::MomentumX ? Axis::X : Axis::Y;
    const auto read = [&](const TotalsSample& sample) -> double {
        return isEnergy ? sample.energy : Vec2{sample.momentumX, sample.momentumY}[part];
    };
    const auto samples = samplesOn(axis, chronicle.totals());
    double most = 1;
    double least = 0;
    for (const TotalsSample* sample : samples) {
        // The two parts of the momentum share a scale.
        most = std::fmax(
            most, isEnergy ? sample->energy
                           : std::fmax(std::abs(sample->momentumX), std::abs(sample->momentumY)));
        least = std::fmin(least, read(*sample));
    }
    const double top = roundTop(most);
    // A ball that has sunk into the floor has less than no energy.
    const double bottom = !isEnergy ? -top : least < -top / 100 ? -roundTop(-least) : 0;
    paintCurve(painter, lane, axis, samples, top - bottom,
               isEnergy ? colors::future : colors::reach,
               [&](const TotalsSample& sample) { return read(sample) - bottom; });
    const auto& [parameters, state] = frame.scene;
    paintCaption(painter, lane,
                 isEnergy ? QObject::tr("Energy") : QObject::tr("Momentum %1").arg(nameOf(part)),
                 isEnergy ? inShort(totalEnergy(parameters, state), 1e9)
                          : inShort(totalMomentum(parameters, state)[part], 10'000),
                 top, bottom);
}

void paintSpeedPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame) {
    const auto samples = samplesOn(axis, chronicle.samples());
    double most = 100;
    for (const Sample* sample : samples) {
        most = std::max<double>(most, sample->speed);
    }
    paintCurve(painter, lane, axis, samples, roundTop(most), colors::velocity,
               [](const Sample& sample) { return sample.speed; });
    paintCaption(painter, lane,
                 frame.scene.parameters.ballCount() > 1 ? QObject::tr("Top speed")
                                                        : QObject::tr("Speed"),
                 qs(showFixed(topSpeed(frame.scene.state), 0)) + " px/s", roundTop(most));
}

void paintColumnPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                     const Chronicle& chronicle, const Frame& frame, const ExtraColumn& column) {
    const auto valueAt = [&](Tick tick) -> double {
        return tick < std::ssize(column.values) ? column.values[tick] : NAN;
    };
    const auto samples = samplesOn(axis, chronicle.samples());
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
    const auto samples = samplesOn(axis, chronicle.samples());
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
