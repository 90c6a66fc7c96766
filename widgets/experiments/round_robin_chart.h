// The round robin's table.
#pragma once

#include "core/study/round_robin.h"
#include "widgets/experiments/chart.h"

namespace ponglab {

QString nameOfEntrant(const RoundRobin& robin, int entrant);
// A cell is an opponent and an entrant.
QRectF cellOfTable(const RoundRobin& robin, QSizeF size, QPoint cell);
void paintTable(QPainter& painter, QSizeF size, const RoundRobin& robin,
                std::optional<QPoint> cell);

} // namespace ponglab
