#include "widgets/experiments/compare_chart.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "widgets/court/picture.h"
#include "widgets/panels/marks.h"
#include "widgets/session/stops.h"

namespace ponglab {
namespace {

constexpr double laneHeight = 18;
constexpr double captionHeight = 24;

void paintTimeline(QPainter& painter, const QRectF& area, const CompareChart& chart) {
    const Comparison& comparison = chart.comparison;
    const auto xOf = [&](Tick tick) {
        return area.left() + area.width() * static_cast<double>(tick) /
                                 static_cast<double>(std::max<Tick>(chart.lastTick(), 1));
    };
    for (int run = 0; run < std::ssize(comparison.runs); ++run) {
        const QRectF lane(area.left(), area.top() + run * laneHeight, area.width(), laneHeight - 2);
        painter.fillRect(lane, colors::raised);
        writeIn(painter, {10, lane.top(), area.left() - 18, lane.height()},
                Qt::AlignVCenter | Qt::AlignRight, qs(comparison.choices[run]), colors::quiet);
        std::array<double, markKindCount> drawnAt{};
        for (const bool faults : {false, true}) { // they go on top
            for (const Mark& mark : comparison.runs[run].chronicle().marks()) {
                double& last = drawnAt[static_cast<int>(mark.kind)];
                if ((mark.kind == MarkKind::Fault) == faults && xOf(mark.tick) - last > 4) {
                    last = xOf(mark.tick);
                    paintMark(painter, mark.kind, {last, lane.center().y()});
                }
            }
        }
    }
    const auto flag = [&](Tick tick, const QString& text, const QPen& pen, double y) {
        painter.setPen(pen);
        painter.drawLine(QPointF(xOf(tick), area.top() - 4), QPointF(xOf(tick), area.bottom() + 2));
        const bool onLeft = xOf(tick) > area.center().x();
        writeIn(painter, {xOf(tick), y, 0, 0},
                Qt::AlignVCenter | (onLeft ? Qt::AlignRight : Qt::AlignLeft), text, pen.color());
    };
    flag(chart.cursor(), QObject::tr("tick %1").arg(chart.cursor()), QPen(colors::accent, 2),
         area.bottom() + 11);
    if (const auto parting = comparison.firstParting()) {
        flag(*parting, QObject::tr("they part in tick %1").arg(*parting),
             QPen(colors::normal, 2, Qt::DotLine), area.top() - 12);
    }
}

QString captionOf(const CompareChart& chart, int run) {
    const Comparison& comparison = chart.comparison;
    const std::optional<Tick> parting = comparison.partings[run];
    const Trace& trace = chart.frames[run].trace;
    QString caption = QString("%1  %2").arg(QChar('A' + run)).arg(qs(comparison.choices[run]));
    if (run > 0) {
        const double gap = length(chart.frames[run].next.balls[0].position -
                                  chart.frames[0].next.balls[0].position);
        caption += !parting ? QObject::tr(" · never parts")
                   : chart.cursor() < *parting || gap < partingTolerance
                       ? QObject::tr(" · parts in tick %1").arg(*parting)
                       : QObject::tr(" · ball ends %1 px from A's").arg(qs(showNumber(gap, 3)));
    }
    return chart.still && !trace.faults.empty()
               ? caption + " · " + tq(nameOf(trace.faults.front().kind).label)
               : caption;
}

} // namespace

void CompareChart::seek(Tick tick) {
    frames.resize(comparison.runs.size());
    for (std::size_t run = 0; run < frames.size(); ++run) {
        showTick(frames[run], comparison.runs[run], std::clamp<Tick>(tick, 0, lastTick()));
    }
}

QRectF CompareChart::timelineIn(QSizeF size) const {
    const double height = laneHeight * static_cast<double>(frames.size());
    return {112, size.height() - height - 42, size.width() - 128, height};
}

QRectF CompareChart::paneIn(QSizeF size, int run) const {
    const int row = run / 2;
    const QSizeF each(size.width() / 2,
                      (timelineIn(size).top() - 24) / (frames.size() > 2 ? 2 : 1));
    return QRectF(QPointF(run % 2 * each.width(), row * each.height()), each)
        .adjusted(4, captionHeight, -4, 0);
}

void CompareChart::paint(QPainter& painter, QSizeF size) const {
    for (int run = 0; run < std::ssize(frames); ++run) {
        const Frame& frame = frames[run];
        const QRectF pane = paneIn(size, run);
        const Instant instant{frame, phase * frame.scene.parameters.tickLength(), still, !closeUp};
        const Camera camera = closeUp
                                  ? cameraShowing(grown(closeUpBox(frames.front()), 30), pane, 0)
                                  : wholeCourt(frame.scene.parameters.court.box(), pane);
        paintClipped(painter, pane, [&](QPainter& inside) {
            paintPicture(inside, camera,
                         {.instant = instant, .overlays = overlays, .closeUp = closeUp});
        });
        writeHeading(painter,
                     {pane.left() + 8, pane.top() - captionHeight, pane.width() - 8, captionHeight},
                     captionOf(*this, run));
    }
    paintTimeline(painter, timelineIn(size), *this);
    QPointF place(timelineIn(size).left() + 6, size.height() - 11);
    for (int index = 0; index < markKindCount; ++index) {
        const auto kind = static_cast<MarkKind>(index);
        paintMark(painter, kind, place);
        writeIn(painter, {place + QPointF(9, 0), QSizeF(0, 0)}, Qt::AlignVCenter, nameOf(kind),
                colors::quiet, uiFont(11));
        place.rx() += painter.fontMetrics().horizontalAdvance(nameOf(kind)) + 28;
    }
}

} // namespace ponglab
