// The worked math of classic_gravity.cpp.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

inline void noteGravityAdded(const Flight& flight, double dt, Vec2 faster,
                             Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Move, "Add gravity")) {
        const Vec2 p = flight.ball.position;
        step->velocity("v", flight.ball.velocity, p)
            .velocity("g", flight.parameters.gravity, p)
            .number("Δt", dt)
            .velocity("v′", faster, p)
            .from("{v} + {g} * {Δt}")
            .shape(flight.body.outlineAt(p))
            .say(flight.patches->averageVelocity
                     ? "The ball moved by the mean of these two velocities, so it is on the true "
                       "parabola."
                     : "Gravity is added only after the move, so the ball is a little higher than "
                       "a real one would be.");
    }
}

inline void noteSpeedAtSurface(const Flight& flight, Collider collider, Vec2 normal, double depth,
                               double speed, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Patch, "Speed at the surface", collider.id)) {
        const Vec2 p = flight.ball.position;
        step->velocity("v", flight.ball.velocity, p)
            .velocity("g", flight.parameters.gravity, p)
            .direction("n", normal, p)
            .number("depth", depth)
            .number("v_in", -dot(flight.ball.velocity, normal))
            .from("−{v} · {n}")
            .number("speed", speed)
            .from("√[max(0, {v_in}² + 2 * ({g} · {n}) * {depth})]")
            .shape(flight.body.outlineAt(p))
            .say("The ball is about to be put against the surface. There, its speed along the "
                 "normal would be {speed} px/s.");
    }
}

inline void noteLiftPaid(const Flight& flight, Collider collider, Vec2 normal, double speed,
                         bool rests, Vec2 paid, Where where = Where::current()) {
    if (Step* step = flight.note(where, Stage::Patch, "Too slow to hop?", collider.id)) {
        const Vec2 p = flight.ball.position;
        const double closing = -dot(flight.ball.velocity, normal);
        step->velocity("v", flight.ball.velocity, p)
            .velocity("g", flight.parameters.gravity, p)
            .direction("n", normal, p)
            .number("Δt", flight.duration / flight.patches->substeps)
            .number("v_in", closing)
            .number("speed", speed)
            .check("{speed} < −({g} · {n}) * [{Δt} / 2]", rests)
            .velocity("v′", paid, p)
            .from(rests         ? "{v} + {v_in} * {n}"
                  : closing < 0 ? "{v} + ({v_in} + {speed}) * {n}"
                                : "{v} + ({v_in} − {speed}) * {n}")
            .shape(flight.body.outlineAt(p))
            .conclude(rests,
                      "A hop would be over within one step, so the ball lies on the surface.",
                      "The ball takes the speed that it has at the surface, so putting it there "
                      "adds no energy.");
    }
}

} // namespace ponglab
