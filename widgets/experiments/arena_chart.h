// The arena's pictures: return rate against a parameter, and the round robin's table.
#pragma once

#include "core/study/round_robin.h"
#include "widgets/experiments/chart.h"

namespace ponglab {

struct RateChart {
    Sweep sweep;
    std::vector<ArenaPoint> points;
    std::optional<ArenaPoint> tuned;

    Plot plotIn(QSizeF size) const;
    // The lengths and the causes below the curve are those of the chosen point.
    void paint(QPainter& painter, QSizeF size, int chosen) const;
};

// "Fake ball speed (×)"
QString labelOfKey(const Scene& scene, const std::string& key);
// With its owner, since several parameters are called Speed or Size.
QString fullLabelOfKey(const Scene& scene, const std::string& key);

QRectF cellOfTable(const RoundRobin& robin, QSizeF size, QPoint cell);
// `cell` is the opponent's column and the entrant's row.
void paintTable(QPainter& painter, QSizeF size, const RoundRobin& robin,
                std::optional<QPoint> cell);

} // namespace ponglab
