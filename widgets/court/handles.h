// What can be dragged on a paused court, and the edit that a drag makes.
#pragma once

#include "core/model/scene.h"
#include "core/parameters/edit.h"
#include "widgets/court/camera.h"

class QPainter;

namespace ponglab {

struct Handle {
    enum class Kind : std::uint8_t { Ball, Velocity, Paddle };

    Kind kind;
    int index;
    Vec2 grip; // from the pointer to the thing's center
};

std::optional<Handle> handleAt(const Scene& scene, const Camera& camera, QPointF pointer);
Edit dragTo(const Scene& scene, const Camera& camera, const Handle& handle, QPointF pointer);

// The ring at the tip of each ball's velocity arrow.
void paintHandles(QPainter& painter, const Scene& scene, const Camera& camera);

} // namespace ponglab
