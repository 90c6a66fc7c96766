// The obstacles that stand, and the hits that each brick has left.
#pragma once

#include "widgets/canvas/instant.h"

namespace ponglab {

// All that their picture depends on.
struct ObstacleLayer {
    Obstacles obstacles;
    HitCounts hits;
    bool dim = false; // behind a single step of the math
};

ObstacleLayer obstacleLayerAt(const Instant& instant, bool dim = false);

// Only those that reach into `part`, if there is one. No label keeps clear of them.
void paintObstacles(QPainter& painter, const Camera& camera, const ObstacleLayer& layer,
                    const std::optional<QRect>& part = std::nullopt);

// All the px that an obstacle's picture can touch.
QRect screenPartOf(const Shape& outline, const Camera& camera);

} // namespace ponglab
