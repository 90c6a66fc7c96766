// The smash: a press of the button starts a swing.
//
// A return in the swing's first moments, `smash.window`, is faster by `smash.gain`. The risk is in
// what follows. Hit or miss, the paddle is slow for `smash.recovery`, and cannot swing again. And
// the ball keeps its speed if it comes back.
#pragma once

#include "core/game/tick_context.h"

namespace ponglab {

inline constexpr double speedInRecovery = 0.35; // as a share of the paddle's

bool isRecovering(const SmashRules& rules, const Paddle& paddle);

// Starts a swing or goes on with one, and tells the paddle's move.
[[gnu::noinline]] void followButton(Scene& scene, TickContext& context, int paddle, bool pressed);

} // namespace ponglab
