// What does the player ask for?
//
// A key moves the paddle at full speed, and a stick at a share of it. The mouse names a place, and
// the paddle heads there at its own speed, so that the mouse is no faster than the keys.
#include "core/ai/steering.h"

namespace ponglab {

Decision decidePlayer(const Sight& sight) {
    const Input& input = sight.scene.state.paddles[sight.paddle].input;
    const double move = input.pointer ? glideToTarget(sight, *input.pointer, sight.speed).move
                                      : input.move * sight.speed * sight.tickLength;
    return {.doing = Doing::Steered, .move = move, .press = input.press};
}

} // namespace ponglab
