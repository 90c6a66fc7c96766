// What can be dragged on a paused court, and the edit that a drag makes.
#pragma once

#include "core/model/scene.h"
#include "core/parameters/edit.h"
#include "widgets/canvas/camera.h"

class QPainter;

namespace ponglab {

struct Handle {
    enum class Kind : std::uint8_t { Ball, Velocity, Paddle, Obstacle, Size, Radius, Angle };

    Kind kind;
    int index;
    Vec2 grip;       // from the pointer to the thing's center, or to the corner that it holds
    double turn = 0; // an obstacle's angle, less the pointer's bearing from its center

    Scope scope() const;
    std::string key() const; // of the parameter that it sets
};

inline constexpr double gripRadius = 9; // on screen

// Only the selected obstacle can be sized and turned.
std::optional<Handle> handleAt(const Scene& scene, const Camera& camera, QPointF pointer,
                               int selectedObstacle);
Edit dragTo(const Scene& scene, const Camera& camera, const Handle& handle, QPointF pointer);

// A dragged value gets no more digits than the pointer can tell apart.
Vec2 roundedForDrag(Vec2 value, double fineness);

// A ball's velocity arrow, with a ring to take hold of.
void paintVelocityHandle(QPainter& painter, const Ball& ball, const Camera& camera);

} // namespace ponglab
