// What can be dragged on a paused court, and the edit that a drag makes.
#pragma once

#include "core/model/scene.h"
#include "core/parameters/edit.h"
#include "widgets/canvas/camera.h"

class QPainter;

namespace ponglab {

struct Handle {
    enum class Kind : std::uint8_t { Ball, Velocity, Paddle };

    Kind kind;
    int index;
    Vec2 grip; // from the pointer to the thing's center

    std::string key() const; // of the parameter that it sets
};

std::optional<Handle> handleAt(const Scene& scene, const Camera& camera, QPointF pointer);
Edit dragTo(const Scene& scene, const Camera& camera, const Handle& handle, QPointF pointer);

// A ball's velocity arrow, with a ring to take hold of.
void paintVelocityHandle(QPainter& painter, const Ball& ball, const Camera& camera);

} // namespace ponglab
