// The scrubber: the run's events and plots along one axis of ticks.
#pragma once

#include "widgets/panels/plots.h"

#include <QWidget>

namespace ponglab {

class Session;
class ViewState;

class TimelineStrip : public QWidget {
    Q_OBJECT

public:
    TimelineStrip(Session& session, const ViewState& view);

    TickAxis axis() const;
    void plotColumn(int column); // among a log's extra ones
    QSize sizeHint() const override { return {500, 86}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

private:
    void zoomAbout(double tick, double notches);
    void showSpan(double first, double span);
    double wholeSpan() const;
    void followCursor();
    void paintPlot(QPainter& painter, const QRectF& lane, TimelinePlot plot) const;
    void paintMarks(QPainter& painter, const QRectF& lane) const;
    void paintScale(QPainter& painter, double top) const;
    const Mark* markNear(double x) const;

    Session& session_;
    const ViewState& view_;
    std::optional<double> zoomedSpan_; // unset: the whole run is on show
    double first_ = 0;
    int plotted_ = 0;
};

} // namespace ponglab
