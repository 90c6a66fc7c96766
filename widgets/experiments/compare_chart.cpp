#include "widgets/experiments/compare_chart.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/parameters/edit.h"
#include "widgets/court/picture.h"
#include "widgets/panels/marks.h"
#include "widgets/session/stops.h"

namespace ponglab {
namespace {

constexpr double laneHeight = 18;
constexpr double captionHeight = 24;

QString shortNameOf(const std::string& choice) {
    return choice == "true"    ? QObject::tr("on")
           : choice == "false" ? QObject::tr("off")
                               : qs(choice);
}

void paintTimeline(QPainter& painter, const QRectF& area, const CompareChart& chart) {
    const Comparison& comparison = chart.comparison;
    const auto xOf = [&](Tick tick, double pace = 1) {
        return area.left() + area.width() * static_cast<double>(tick) / pace /
                                 static_cast<double>(std::max<Tick>(comparison.lastTick, 1));
    };
    for (int run = 0; run < std::ssize(comparison.runs); ++run) {
        const QRectF lane(area.left(), area.top() + run * laneHeight, area.width(), laneHeight - 2);
        painter.fillRect(lane, colors::raised);
        writeIn(painter, {10, lane.top(), area.left() - 18, lane.height()},
                Qt::AlignVCenter | Qt::AlignRight, shortNameOf(comparison.choices[run]),
                colors::quiet);
        std::array<double, markKindCount> drawnAt{};
        for (const bool faults : {false, true}) { // they go on top
            for (const Mark& mark : comparison.runs[run].chronicle().marks()) {
                double& last = drawnAt[static_cast<int>(mark.kind)];
                if ((mark.kind == MarkKind::Fault) == faults &&
                    (!chart.withholds() || mark.tick < chart.frames[run].tick()) &&
                    xOf(mark.tick, comparison.paces[run]) - last > 4) {
                    last = xOf(mark.tick, comparison.paces[run]);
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
    flag(chart.cursor, chart.timeOf(chart.cursor), QPen(colors::accent, 2), area.bottom() + 11);
    if (const auto parting = comparison.firstParting(); parting && !chart.withholds()) {
        flag(*parting, QObject::tr("they part at %1").arg(chart.timeOf(*parting)),
             QPen(colors::normal, 2, Qt::DotLine), area.top() - 12);
    }
}

// Of the ball that is farthest from where it is in the other run.
double widestGap(const State& one, const State& other) {
    double gap = 0;
    for (std::size_t ball = 0; ball < std::min(one.balls.size(), other.balls.size()); ++ball) {
        gap = std::max(gap, length(one.balls[ball].position - other.balls[ball].position));
    }
    return gap;
}

QString captionOf(const CompareChart& chart, int run) {
    const Comparison& comparison = chart.comparison;
    const std::optional<Tick> parting = comparison.partings[run];
    const Trace& trace = chart.frames[run].trace;
    QString caption = QString("%1  %2").arg(QChar('A' + run)).arg(chart.nameOfRun(run));
    if (comparison.ratesDiffer()) {
        caption += QObject::tr(" · tick %1").arg(chart.frames[run].tick());
    } else if (run > 0 && !chart.withholds()) {
        const double gap = widestGap(chart.frames[run].next, chart.frames[0].next);
        caption += !parting ? QObject::tr(" · never parts")
                   : chart.cursor < *parting || gap < partingTolerance
                       ? QObject::tr(" · parts in tick %1").arg(*parting)
                       : QObject::tr(" · ball ends %1 px from A's").arg(qs(showNumber(gap, 3)));
    }
    return chart.still && !chart.withholds() && !trace.faults.empty()
               ? caption + " · " + tq(nameOf(trace.faults.front().kind).label)
               : caption;
}

} // namespace

void CompareChart::seek(Tick tick) {
    cursor = std::clamp<Tick>(tick, 0, comparison.lastTick);
    frames.resize(comparison.runs.size());
    for (int run = 0; run < std::ssize(frames); ++run) {
        const History& history = comparison.runs[run];
        const auto own =
            static_cast<Tick>(comparison.placeIn(run, static_cast<double>(cursor) + phase));
        showTick(frames[run], history, std::min(own, history.lastTick()));
    }
}

QString CompareChart::timeOf(Tick tick) const {
    const double clockRate = frames.front().scene.parameters.tickRate / comparison.paces.front();
    return comparison.ratesDiffer()
               ? QObject::tr("%1 s").arg(qs(showFixed(static_cast<double>(tick) / clockRate, 3)))
               : QObject::tr("tick %1").arg(tick);
}

QString CompareChart::nameOfRun(int run) const {
    const Parameter& parameter =
        *findControl(comparison.runs[run].scenario().start, comparison.key).setting.parameter;
    const QString choice = shortNameOf(comparison.choices[run]);
    return parameter.access.kind == Kind::Choice
               ? choice
               : QString("%1 %2 %3").arg(tq(parameter.label), choice, qs(parameter.unit)).trimmed();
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
        const double share = comparison.placeIn(run, static_cast<double>(cursor) + phase) -
                             static_cast<double>(frame.tick());
        const Instant instant{
            frame, still ? 0 : timeToPicture(frame, share * frame.scene.parameters.tickLength()),
            still, !closeUp};
        const Camera camera = closeUp
                                  ? cameraShowing(grown(closeUpBox(frames.front()), 30), pane, 0)
                                  : wholeCourt(frame.scene.parameters.court.box(), pane);
        paintClipped(painter, pane, [&](QPainter& inside) {
            paintPicture(inside, camera,
                         {.instant = instant,
                          .overlays = overlays,
                          .closeUp = closeUp,
                          .concealed = withholds() && still});
        });
        writeHeading(painter,
                     {pane.left() + 8, pane.top() - captionHeight, pane.width() - 8, captionHeight},
                     captionOf(*this, run));
    }
    paintTimeline(painter, timelineIn(size), *this);
    QPointF place(timelineIn(size).left() + 6, size.height() - 11);
    for (int index = 0; index < markKindCount; ++index) {
        const auto kind = static_cast<MarkKind>(index);
        if (!canHappen(kind, frames.front().scene.parameters)) {
            continue;
        }
        paintMark(painter, kind, place);
        writeIn(painter, {place + QPointF(9, 0), QSizeF(0, 0)}, Qt::AlignVCenter, nameOf(kind),
                colors::quiet, uiFont(11));
        place.rx() += painter.fontMetrics().horizontalAdvance(nameOf(kind)) + 28;
    }
}

} // namespace ponglab
