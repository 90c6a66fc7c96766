// The failure map's picture: the cells, a legend with shares, and a preview of one shot.
#pragma once

#include "core/study/failure_map.h"
#include "widgets/experiments/chart.h"

namespace ponglab {

QRectF mapArea(QSizeF size);

// The cells alone. Each verdict has a hatching as well as a color.
QImage imageOfCells(const FailureMap& map);

// `cell` is a column and a row.
void paintMap(QPainter& painter, QSizeF size, const FailureMap& map, const QImage& cells,
              std::optional<QPoint> cell);

// "Speed 1200 px/s, Phase in tick 0.3: tunneled"
QString describeCell(const FailureMap& map, QPoint cell);

} // namespace ponglab
