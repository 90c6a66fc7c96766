// The worked math of future_ball.cpp.
#pragma once

#include "core/ai/sight.h"

namespace ponglab {

inline void noteAtTarget(const Sight& sight, double target, bool settled,
                         Where where = Where::current()) {
    if (Step* step = sight.note(where, "At the target?")) {
        step->coordinate("target", sight.along, target)
            .coordinate("c", sight.along, sight.center)
            .number("e", target - sight.center)
            .from("{target} − {c}")
            .number("z", sight.ai.settleDistance)
            .check("|{e}| ≤ {z}", settled)
            .conclude(settled, "It is close enough, and starts to wobble.", "It is not there yet.");
    }
}

inline void noteCopyUnderWay(const Sight& sight, Vec2 from, Where where = Where::current()) {
    if (Step* step = sight.note(where, "Race the copy")) {
        step->point("b", from)
            .point("b′", sight.mind.ghost.position)
            .shape(sight.body().outlineAt(sight.mind.ghost.position))
            .number("k", sight.ai.futureSteps)
            .say("The copy runs {k} steps, to {b′}. The paddle waits until it has arrived.");
    }
}

} // namespace ponglab
