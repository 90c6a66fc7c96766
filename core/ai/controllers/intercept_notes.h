// The worked math of intercept.cpp.
#pragma once

#include "core/ai/sight.h"
#include "core/geometry/fold.h"

namespace ponglab {

inline void noteUnfolding(const Sight& sight, double line, double time, double unfolded, Box box,
                          const Folded& folded, Where where = Where::current()) {
    if (Step* step = sight.note(where, "Unfold and fold")) {
        const Axis along = sight.along;
        const bool upright = along == Axis::Y;
        step->point("p", sight.ball.position)
            .velocity("v", sight.ball.velocity, sight.ball.position)
            .coordinate("line", sight.across(), line)
            .number("t", time)
            .from(upright ? "max([{line} − {p.x} / {v.x}], 0)" : "max([{line} − {p.y} / {v.y}], 0)")
            .number("f", unfolded)
            .from(upright ? "{p.y} + {v.y} * {t}" : "{p.x} + {v.x} * {t}")
            .coordinate("b_low", along, box.low()[along])
            .number("W", 2 * box.half[along])
            .number("bounces", folded.bounces)
            .coordinate("b", along, folded.coordinate)
            .from("{b_low} + {W} − |mod({f} − {b_low}, 2 * {W}) − {W}|")
            .say("With no walls the ball would arrive at {f}. Folded back, that is {b}. Bounces on "
                 "the way: {bounces}.");
    }
}

inline void noteCurveFollowed(const Sight& sight, Vec2 arrival, double time,
                              Where where = Where::current()) {
    if (Step* step = sight.note(where, "Follow the curve")) {
        step->point("p", sight.ball.position)
            .velocity("v", sight.ball.velocity, sight.ball.position)
            .number("ω", sight.ball.spin)
            .number("t", time)
            .coordinate("b", sight.along, arrival[sight.along])
            .shape(sight.body().outlineAt(arrival))
            .say("The ball spins, so the AI follows its curve tick by tick. It arrives at {b}, in "
                 "{t} s.");
    }
}

inline void noteStillReacting(const Sight& sight, double watched, double reactionTime,
                              Where where = Where::current()) {
    if (Step* step = sight.note(where, "Still reacting?")) {
        step->number("t_seen", watched)
            .number("t_react", reactionTime)
            .check("{t_seen} < {t_react}", true)
            .conclude(
                true,
                "The ball turned this way only {t_seen} s ago, so the paddle has not set off.", "");
    }
}

} // namespace ponglab
