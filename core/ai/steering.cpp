#include "core/ai/steering.h"

namespace ponglab {

Decision chaseTarget(const Sight& sight, double target, double speed) {
    const double error = target - sight.center;
    const bool outside = std::abs(error) > sight.ai.deadzone;
    const double move = outside ? std::copysign(speed * sight.tickLength, error) : 0;

    if (Step* step = sight.note("Outside the deadzone?")) {
        step->coordinate("target", sight.along, target)
            .coordinate("c", sight.along, sight.center)
            .number("e", error)
            .from("{target} − {c}")
            .number("z", sight.ai.deadzone)
            .check("|{e}| > {z}", outside)
            .conclude(outside, "The target is more than {z} px from the paddle's center.",
                      "The target is within {z} px of the paddle's center, so the paddle rests.");
    }
    if (Step* step = outside ? sight.note("Move") : nullptr) {
        step->coordinate("c", sight.along, sight.center)
            .number("s", speed)
            .number("Δt", sight.tickLength)
            .coordinate("c′", sight.along, sight.center + move)
            .from(error > 0 ? "{c} + {s} · {Δt}" : "{c} − {s} · {Δt}")
            .say("The paddle takes a full step toward the target, as far as the court allows.");
    }
    return {.doing = outside ? Doing::Chasing : Doing::Resting,
            .move = move,
            .target = target,
            .deadzone = sight.ai.deadzone};
}

Decision glideToTarget(const Sight& sight, double target, double speed, Doing doing) {
    const double longest = speed * sight.tickLength;
    const double move = std::clamp(target - sight.center, -longest, longest);
    const bool there = std::abs(move) < 1e-9;

    if (Step* step = sight.note("Move")) {
        step->coordinate("target", sight.along, target)
            .coordinate("c", sight.along, sight.center)
            .number("s", speed)
            .number("Δt", sight.tickLength)
            .number("m_max", longest)
            .from("{s} · {Δt}")
            .number("m", move)
            .from("clamp({target} − {c}, −{m_max}, {m_max})")
            .say(there ? "The paddle is where it wants to be."
                       : "The paddle moves {m} px, as far as the court allows, and never past its "
                         "target.");
    }
    return {.doing = there ? Doing::Resting : doing, .move = there ? 0 : move, .target = target};
}

void noteBelief(const Sight& sight, Vec2 believed, double offset, std::string_view sentence) {
    if (Step* step = sight.note("Belief")) {
        step->circle(believed, sight.radius)
            .point("b", believed)
            .number("offset", offset)
            .coordinate("target", sight.along, believed[sight.along] + offset)
            .from(sight.along == Axis::X ? "{b.x} + {offset}" : "{b.y} + {offset}")
            .say(sentence);
    }
}

} // namespace ponglab
