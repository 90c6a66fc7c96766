// The worked math of classic_obstacles.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteBoundingBox(const Flight& flight, Collider collider, const Shape& outline,
                            Box bounds, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Test, "Bounding box", collider.id)) {
        step->shape(outline)
            .box(bounds)
            .point("c", bounds.center)
            .number("h_x", bounds.half.x)
            .number("h_y", bounds.half.y)
            .say("This method knows only upright boxes. It tests the smallest one around the "
                 "obstacle, empty corners and all.");
    }
}

inline void noteOneBrick(const Flight& flight, Collider collider, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Patch, "One brick a step", collider.id)) {
        step->shape(flight.parameters.obstacles.outline(collider.id.obstacle()))
            .velocity("v", flight.ball.velocity, flight.ball.position)
            .say("The ball has bounced, so no other obstacle is tested in this step.");
    }
}

} // namespace ponglab
