// The plots under the timeline. They share its axis and its cursor.
#pragma once

#include "core/timeline/frame.h"

#include <QRectF>

class QPainter;

namespace ponglab {

struct ExtraColumn;

// Which ticks a strip of the screen stands for.
struct TickAxis {
    double left = 0;
    double width = 1;
    double first = 0;
    double span = 1;

    double xOf(double tick) const { return left + (tick - first) / span * width; }
    double tickAt(double x) const { return first + (x - left) / width * span; }
};

enum class TimelinePlot : std::uint8_t { Speed, AiError, MomentumX, MomentumY, Energy };

// From the top down. Momentum and energy come only where they have something to tell.
std::vector<TimelinePlot> plotsOf(const Scene& scene);

// Each writes its name and its value at the cursor to the left of the axis.
void paintSpeedPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame);
void paintErrorPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame);
void paintTotalPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                    const Chronicle& chronicle, const Frame& frame, TimelinePlot which);
// For a log, one of its extra columns takes the place of the AI's error.
void paintColumnPlot(QPainter& painter, const QRectF& lane, const TickAxis& axis,
                     const Chronicle& chronicle, const Frame& frame, const ExtraColumn& column);

} // namespace ponglab
