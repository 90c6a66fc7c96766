#include "core/ai/steering.h"

namespace ponglab {

Decision chaseTarget(const Sight& sight, double target, double speed) {
    const double error = target - sight.center;
    const bool outside = std::abs(error) > sight.ai.deadzone;
    noteDeadzone(sight, target, outside);

    if (!outside) {
        return {.doing = Doing::Resting, .target = target, .deadzone = sight.ai.deadzone};
    }
    const double move = std::copysign(speed * sight.tickLength, error);
    noteFullStep(sight, speed, move);
    return {.doing = Doing::Chasing, .move = move, .target = target, .deadzone = sight.ai.deadzone};
}

Decision glideToTarget(const Sight& sight, double target, double speed, Doing doing) {
    const double longest = speed * sight.tickLength;
    const double move = std::clamp(target - sight.center, -longest, longest);
    const bool there = std::abs(move) < 1e-9;
    noteGlide(sight, target, speed, move, there);
    return {.doing = there ? Doing::Resting : doing, .move = there ? 0 : move, .target = target};
}

} // namespace ponglab
