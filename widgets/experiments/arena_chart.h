// The arena's picture: return rate against a parameter.
#pragma once

#include "core/study/arena.h"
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

} // namespace ponglab
