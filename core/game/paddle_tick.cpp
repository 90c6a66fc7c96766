#include "core/game/paddle_tick.h"

#include "core/ai/sight.h"
#include "core/game/smash.h"

namespace ponglab {

void planMove(Scene& scene, TickContext& context, int paddle, Trace* trace) {
    AiMemory& memory = scene.state.paddles[paddle].aiMemory;
    if (const int ball = context.ballCount > 1 ? mostUrgentBall(scene, paddle) : 0;
        ball != memory.ball) {
        memory.ball = ball;
        memory.lastEvent = LastEvent::FirstLook;
    }
    auto [along, speed, lowest, highest] = context.paddles[paddle];
    if (context.hasButton && isRecovering(scene.parameters.smash, scene.state.paddles[paddle])) {
        speed *= speedInRecovery;
    }
    const Vec2 start = scene.state.paddles[paddle].position;
    const double from = start[along];
    const Sight sight{scene, paddle, memory, trace, speed, context.tickLength, along, from};
    const Decision decision = sight.settings.controller->decide(sight);
    memory.lastEvent = LastEvent::None;
    if (trace != nullptr) {
        trace->decisions[paddle] = decision;
        trace->decisions[paddle].ball = memory.ball;
    }

    // A paddle that a scenario placed partly outside the court comes in at its own pace.
    const double to =
        std::clamp(from + decision.move, std::min(lowest, from), std::max(highest, from));
    PaddleMove& move = context.moves[paddle];
    move.start.center = start;
    move.end = start.with(along, to);
    move.velocity = (move.end - start) * scene.parameters.tickRate;
    move.yielded = false;
    if (context.hasButton) {
        followButton(scene, context, paddle, decision.press);
    }
}

} // namespace ponglab
