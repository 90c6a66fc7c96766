// How can a paddle follow the ball and still be beaten?
//
// It steps toward the ball at a limited speed, while the ball is outside a deadzone about the
// paddle's center. Its speed can vary from tick to tick, and its aim from hit to hit.
//
// Where it fails: it loses every ball that climbs faster than it can, and it jitters when one
// step is wider than the deadzone, unless it clamps that step.
#include "core/ai/steering.h"

namespace ponglab {

[[gnu::flatten]] Decision decideChase(const Sight& sight) {
    const AiSettings& ai = sight.ai;
    if (sight.memory.lastEvent != LastEvent::None) {
        sight.memory.offset = ai.aimSpread > 0 ? bellDraw(sight, 1) : 0;
    }
    const double offset = sight.memory.offset * ai.aimSpread;
    const double share = ai.speedSpread > 0 ? 1 + sight.random(-ai.speedSpread, ai.speedSpread) : 1;
    noteBelief(sight, sight.ball.position, offset,
               "It aims at where the ball is now, not at where it is going.");
    const double target = sight.ball.position[sight.along] + offset;
    if (ai.clampsStep && std::abs(target - sight.center) > ai.deadzone) {
        return glideToTarget(sight, target, sight.speed * share);
    }
    return chaseTarget(sight, target, sight.speed * share);
}

} // namespace ponglab
