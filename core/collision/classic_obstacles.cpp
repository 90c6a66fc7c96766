#include "core/collision/classic_obstacles.h"

#include "core/collision/classic_obstacles_notes.h"

namespace ponglab {

Box boundingBoxOf(const Flight& flight, Collider collider, const Shape& outline) {
    if (!outline.isTurned() && outline.rounding == 0) {
        return outline.box;
    }
    const Box bounds = outline.bounds();
    noteBoundingBox(flight, collider, outline, bounds);
    return bounds;
}

bool stopsAtOneBrick(const Flight& flight, Collider collider) {
    if (flight.patches->oneBrick) {
        noteOneBrick(flight, collider);
    }
    return flight.patches->oneBrick;
}

} // namespace ponglab
