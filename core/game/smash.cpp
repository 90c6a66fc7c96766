#include "core/game/smash.h"

#include "core/game/serve.h"

namespace ponglab {
namespace {

constexpr double swingRounding = 1e-9; // a swing is counted down in rounded tick lengths

bool holdsABall(const Scene& scene, int paddle) {
    return std::ranges::any_of(scene.state.balls, [&](const Ball& ball) {
        return holderOf(scene.parameters, ball) == paddle;
    });
}

} // namespace

bool isRecovering(const SmashRules& rules, const Paddle& paddle) {
    return paddle.swing > 0 && paddle.swing <= rules.recovery + swingRounding;
}

void followButton(Scene& scene, TickContext& context, int paddle, bool pressed) {
    const SmashRules& rules = scene.parameters.smash;
    Paddle& state = scene.state.paddles[paddle];
    if (pressed && state.swing == 0 && rules.gain > 1 && !holdsABall(scene, paddle)) {
        state.swing = rules.window + rules.recovery;
    }
    PaddleMove& move = context.moves[paddle];
    move.pressed = pressed;
    move.smashing = state.swing > 0 && !isRecovering(rules, state);

    const double left = state.swing - context.tickLength;
    state.swing = left > swingRounding ? left : 0;
    state.input.press = false;
}

} // namespace ponglab
