// The small picture in a step of the worked math: its terms alone, by their symbols.
#pragma once

#include "core/timeline/frame.h"

#include <QRectF>

class QPainter;

namespace ponglab {

bool hasSketch(const Step& step);
void paintSketch(QPainter& painter, const QRectF& place, const Frame& frame, int step, int litTerm);

} // namespace ponglab
