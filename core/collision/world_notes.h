// The worked math of world.cpp.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

inline void noteParabola(const Body& body, double time, const Motion& then,
                         Where where = Where::current()) {
    const Flight& flight = *body.flight;
    const bool toTheEnd = time >= flight.duration;
    Step* step =
        flight.note(where, Stage::Move, toTheEnd ? "Fly to the tick's end" : "Fly to the touch");
    if (step == nullptr) {
        return;
    }
    const Vec2 p = flight.ball.position;
    step->point("p", p)
        .velocity("v", flight.ball.velocity, p)
        .number("t", time - flight.flown)
        .shape(flight.body.outlineAt(then.position));
    if (body.acceleration == Vec2{}) {
        step->point("p′", then.position)
            .from("{p} + {v} * {t}")
            .say(toTheEnd ? "Nothing is in the way for the rest of the tick."
                          : "The ball flies on until the next thing happens.");
        return;
    }
    step->velocity("acc", body.acceleration, p)
        .point("p′", then.position)
        .from("{p} + {v} * {t} + [{t}² / 2] * {acc}")
        .velocity("v′", then.velocity, then.position)
        .from("{v} + {t} * {acc}")
        .say("The ball follows its parabola exactly, so it neither gains nor loses energy.");
}

} // namespace ponglab
