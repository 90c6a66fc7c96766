#include "widgets/panels/timeline_strip.h"

#include "core/explain/numbers.h"
#include "widgets/look/keyboard.h"
#include "widgets/look/theme.h"
#include "widgets/panels/marks.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace ponglab {
namespace {

constexpr double gutter = 132;
constexpr double rangeGutter = 70; // on the right, for each plot's range
constexpr double markLane = 22;
constexpr double scaleLane = 16;
constexpr double leastPlotLane = 20;
constexpr double shortestSpan = 12;

} // namespace

TimelineStrip::TimelineStrip(Session& session, const ViewState& view)
    : session_(session), view_(view) {
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right scrub. Up and Down zoom."));
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr(
        "Drag to scrub. The wheel zooms, Shift and the wheel pan, a double click shows it all."));
    session.panels().add(this, [this] { followCursor(); });
    connect(&view, &ViewState::withholdingChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::opened, this, [this] { zoomedSpan_.reset(); });
    followCursor();
}

void TimelineStrip::plotColumn(int column) {
    plotted_ = std::max(column, 0);
    update();
}

// It grows by leaps, so that the marks hold still while the game runs.
double TimelineStrip::wholeSpan() const {
    double span = 600;
    while (span <= static_cast<double>(session_.history().lastTick())) {
        span *= 1.5;
    }
    return span;
}

TickAxis TimelineStrip::axis() const {
    return {gutter + 6, std::max(width() - gutter - rangeGutter - 12, 1.0),
            zoomedSpan_ ? first_ : 0, zoomedSpan_.value_or(wholeSpan())};
}

void TimelineStrip::followCursor() {
    setMinimumHeight(qRound(markLane + scaleLane +
                            leastPlotLane * static_cast<double>(plotsOf(session_.scene()).size())));
    const auto cursor = static_cast<double>(session_.cursor());
    if (zoomedSpan_ && (cursor < first_ || cursor > first_ + *zoomedSpan_)) {
        first_ = std::max(0.0, cursor - *zoomedSpan_ * (cursor < first_ ? 0.8 : 0.2));
    }
    update();
}

void TimelineStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(quickFont(11));
    const TickAxis ticks = axis();
    const std::vector<TimelinePlot> plots = plotsOf(session_.scene());
    const double plotHeight = (height() - markLane - scaleLane) / static_cast<double>(plots.size());
    const QRectF marks(gutter, 0, width() - gutter - rangeGutter, markLane);
    std::vector lanes{marks};
    while (lanes.size() <= plots.size()) {
        lanes.emplace_back(gutter, lanes.back().bottom() + 2, marks.width(), plotHeight - 2);
    }
    const double bottom = lanes.back().bottom();
    const double end = ticks.xOf(static_cast<double>(session_.history().lastTick()));
    for (const QRectF& lane : lanes) {
        painter.fillRect(lane, colors::surround);
        painter.fillRect(lane.intersected({0, 0, std::max(end, 1.0), lane.bottom()}),
                         colors::raised);
    }
    painter.setPen(colors::quiet);
    painter.drawText(QRectF(10, 0, gutter, markLane), Qt::AlignVCenter, tr("Events"));
    paintMarks(painter, marks);
    paintScale(painter, bottom);

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t plot = 0; plot < plots.size(); ++plot) {
        paintPlot(painter, lanes[plot + 1], plots[plot]);
    }

    const double x = ticks.xOf(static_cast<double>(session_.cursor()));
    if (view_.withholds()) { // the plots go on into the future
        for (const QRectF& lane : std::span(lanes).subspan(1)) {
            painter.fillRect(lane.intersected({x, 0, lane.right(), lane.bottom()}),
                             colors::surround);
        }
    }
    if (x >= gutter) {
        painter.setPen(QPen(colors::accent, 2));
        painter.drawLine(QPointF(x, 0), QPointF(x, bottom + 2));
    }
    painter.end();
    paintFocus(this);
}

void TimelineStrip::paintPlot(QPainter& painter, const QRectF& lane, TimelinePlot plot) const {
    const Chronicle& chronicle = session_.history().chronicle();
    const Frame& frame = session_.frame();
    const TickSource& source = sourceOf(frame.scene);
    if (plot == TimelinePlot::Speed) {
        paintSpeedPlot(painter, lane, axis(), chronicle, frame);
    } else if (plot != TimelinePlot::AiError) {
        paintTotalPlot(painter, lane, axis(), chronicle, frame, plot);
    } else if (!source.isRecorded()) {
        paintErrorPlot(painter, lane, axis(), chronicle, frame);
    } else if (plotted_ < std::ssize(source.extraColumns())) {
        paintColumnPlot(painter, lane, axis(), chronicle, frame, source.extraColumns()[plotted_]);
    }
}

void TimelineStrip::paintMarks(QPainter& painter, const QRectF& lane) const {
    const TickAxis ticks = axis();
    const std::deque<Mark>& marks = session_.history().chronicle().marks();
    const auto first =
        std::ranges::lower_bound(marks, static_cast<Tick>(std::ceil(ticks.first)), {}, &Mark::tick);
    const auto last = std::ranges::upper_bound(
        marks, std::min(static_cast<Tick>(ticks.first + ticks.span), view_.lastToldTick()), {},
        &Mark::tick);
    // The rarer kinds go on top. Marks of one kind that would cover each other are drawn once.
    std::array<std::vector<double>, markKindCount> places;
    for (auto mark = first; mark < last; ++mark) {
        std::vector<double>& drawn = places[static_cast<int>(mark->kind)];
        if (const double x = ticks.xOf(static_cast<double>(mark->tick));
            drawn.empty() || x - drawn.back() > 4) {
            drawn.push_back(x);
        }
    }
    using enum MarkKind;
    for (const MarkKind kind : {WallContact, ObstacleContact, BallContact, Serve, PaddleContact,
                                Miss, Goal, Edit, Fault}) {
        for (const double x : places[static_cast<int>(kind)]) {
            paintMark(painter, kind, {x, lane.center().y()});
        }
    }
}

void TimelineStrip::paintScale(QPainter& painter, double top) const {
    const TickAxis ticks = axis();
    double spacing = 1;
    for (int turn = 0; spacing / ticks.span * ticks.width < 64; ++turn) {
        spacing *= turn % 3 == 1 ? 2.5 : 2;
    }
    painter.setPen(colors::quiet);
    painter.drawText(QRectF(10, top, gutter, scaleLane), Qt::AlignVCenter, tr("Tick"));
    for (auto count = static_cast<Tick>(std::ceil(ticks.first / spacing));
         static_cast<double>(count) * spacing <= ticks.first + ticks.span; ++count) {
        const double tick = static_cast<double>(count) * spacing;
        const QString text = qs(showFixed(tick, 0));
        const double x = ticks.xOf(tick);
        painter.drawLine(QPointF(x, top), QPointF(x, top + 3));
        if (x + 3 + painter.fontMetrics().horizontalAdvance(text) < width()) {
            painter.drawText(QRectF(x + 3, top, 80, scaleLane), Qt::AlignVCenter, text);
        }
    }
}

// A fault wins over whatever else is as near.
const Mark* TimelineStrip::markNear(double x) const {
    const TickAxis ticks = axis();
    const Mark* nearest = nullptr;
    double least = 6;
    for (const Mark& mark : session_.history().chronicle().marks()) {
        const double distance = std::abs(ticks.xOf(static_cast<double>(mark.tick)) - x) -
                                (mark.kind == MarkKind::Fault ? 3 : 0);
        if (distance < least && mark.tick <= view_.lastToldTick()) {
            least = distance;
            nearest = &mark;
        }
    }
    return nearest;
}

void TimelineStrip::mousePressEvent(QMouseEvent* event) {
    if (const Mark* mark =
            event->position().y() < markLane ? markNear(event->position().x()) : nullptr) {
        session_.seek(mark->tick);
    } else if (event->position().x() >= gutter) {
        mouseMoveEvent(event);
    }
}

void TimelineStrip::mouseMoveEvent(QMouseEvent* event) {
    session_.seek(std::clamp<Tick>(std::llround(axis().tickAt(event->position().x())), 0,
                                   session_.history().lastTick()));
}

void TimelineStrip::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomedSpan_.reset();
    update();
}

void TimelineStrip::wheelEvent(QWheelEvent* event) {
    const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
        showSpan(axis().first - notches * axis().span / 8, axis().span);
    } else {
        zoomAbout(axis().tickAt(event->position().x()), notches);
    }
}

void TimelineStrip::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        zoomAbout(static_cast<double>(session_.cursor()), key == Qt::Key_Up ? 1 : -1);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const Tick stride = std::max<Tick>(std::llround(axis().span / 50), 1);
        session_.seek(std::min(session_.cursor() + (key == Qt::Key_Left ? -stride : stride),
                               session_.history().lastTick()));
    } else {
        event->ignore();
    }
}

void TimelineStrip::zoomAbout(double tick, double notches) {
    const TickAxis ticks = axis();
    const double span = std::max(ticks.span * std::pow(0.75, notches), shortestSpan);
    showSpan(tick - (tick - ticks.first) * span / ticks.span, span);
}

void TimelineStrip::showSpan(double first, double span) {
    zoomedSpan_ = span < wholeSpan() ? std::optional{span} : std::nullopt;
    first_ = std::clamp(first, 0.0, std::max(wholeSpan() - span, 0.0));
    update();
}

} // namespace ponglab
