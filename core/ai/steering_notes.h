// The worked math of steering.cpp, and of a belief that any controller may hold.
#pragma once

#include "core/ai/sight.h"

namespace ponglab {

// A belief of the common form: a ball's coordinate plus an offset.
inline void noteBelief(const Sight& sight, Vec2 believed, double offset, std::string_view sentence,
                       Where where = Where::current()) {
    if (Step* step = sight.note(where, "Belief")) {
        step->as(StepRole::Belief)
            .shape(sight.body().outlineAt(believed))
            .point("belief", believed)
            .number("offset", offset)
            .coordinate("target", sight.along, believed[sight.along] + offset)
            .from(sight.along == Axis::X ? "{belief.x} + {offset}" : "{belief.y} + {offset}")
            .say(sentence);
    }
}

// For a controller that predicts. It has its own simple idea of how a ball flies.
inline void noteBlindSpot(const Sight& sight, Where where = Where::current()) {
    const Parameters& parameters = sight.scene.parameters;
    const bool missesCurve = !sight.ai.readsSpin && curves(parameters, sight.ball);
    if (!wantsSteps(sight.trace) || (isPlainPong(parameters) && !missesCurve)) {
        return;
    }
    if (Step* step = sight.note(where, "What it cannot see")) {
        step->shape(sight.body().outlineAt(sight.ball.position))
            .say(missesCurve ? "This AI cannot read spin. It took the ball's path for a straight "
                               "line, and keeps to that belief."
                 : parameters.gravity != Vec2{} ? "This AI knows nothing of gravity. It takes the "
                                                  "ball's path for a straight line."
                 : !parameters.obstacles.empty() || parameters.collision.betweenBalls
                     ? "This AI knows only the walls and paddles. When anything else turns the "
                       "ball, it starts again."
                     : "This AI takes every wall for a perfect mirror, and these walls slow the "
                       "ball.");
    }
}

inline void noteDeadzone(const Sight& sight, double target, bool outside,
                         Where where = Where::current()) {
    if (Step* step = sight.note(where, "Outside the deadzone?")) {
        step->coordinate("target", sight.along, target)
            .coordinate("c", sight.along, sight.center)
            .number("error", target - sight.center)
            .from("{target} − {c}")
            .number("z", sight.ai.deadzone)
            .check("|{error}| > {z}", outside)
            .conclude(
                outside,
                "The target is more than {z} px from the paddle's center, so the paddle moves.",
                "The target is within {z} px of the paddle's center, so the paddle rests.");
    }
}

inline void noteFullStep(const Sight& sight, double speed, double move,
                         Where where = Where::current()) {
    if (Step* step = sight.note(where, "Move")) {
        step->coordinate("c", sight.along, sight.center)
            .number("speed", speed)
            .number("Δt", sight.tickLength)
            .coordinate("c′", sight.along, sight.center + move)
            .from(std::signbit(move) ? "{c} − {speed} * {Δt}" : "{c} + {speed} * {Δt}")
            .say("The paddle takes a full step toward the target, as far as the court allows.");
    }
}

inline void noteGlide(const Sight& sight, double target, double speed, double move, bool there,
                      Where where = Where::current()) {
    if (Step* step = sight.note(where, "Move")) {
        step->coordinate("target", sight.along, target)
            .coordinate("c", sight.along, sight.center)
            .number("speed", speed)
            .number("Δt", sight.tickLength)
            .number("move_max", speed * sight.tickLength)
            .from("{speed} * {Δt}")
            .number("move", move)
            .from("clamp({target} − {c}, −{move_max}, {move_max})")
            .say(there
                     ? "The paddle is where it wants to be."
                     : "The paddle moves {move} px, as far as the court allows, and never past its "
                       "target.");
    }
}

} // namespace ponglab
