// An obstacle's handles: its body moves it, a corner or the rim sizes it, and a knob turns it.
#pragma once

#include "widgets/court/handles.h"

namespace ponglab {

class Canvas;

struct ObstacleGrip {
    Handle::Kind kind;
    Vec2 onOutline;
    Vec2 place; // a little outside, so that the grips of a small brick do not cover it
};

std::vector<ObstacleGrip> gripsOf(const Obstacle& obstacle, const Camera& camera);

// The topmost that stands.
std::optional<Handle> obstacleAt(const Scene& scene, const Camera& camera, Vec2 place);
std::optional<Handle> obstacleGripAt(const Scene& scene, const Camera& camera, Vec2 place,
                                     int obstacle);

// Sizes or turns it about its center.
Edit reshapeTo(const Scene& scene, const Camera& camera, const Handle& handle, Vec2 place);

// Its outline, its numbers, and those of its grips that may be dragged.
void paintSelectedObstacle(Canvas& canvas, const Scene& scene, int obstacle,
                           const std::function<bool(const Handle&)>& mayDrag);

} // namespace ponglab
