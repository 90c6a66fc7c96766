// What is the simplest opponent?
//
// One that takes the ball's coordinate in every tick, with no speed limit.
//
// Where it fails: as a game. It never misses, and nobody could move like that.
#include "core/ai/steering.h"

namespace ponglab {

Decision decideGlued(const Sight& sight) {
    const Ghost next =
        flownWithin(rallyBox(sight), {sight.ball.position, sight.ball.velocity}, sight.tickLength);
    const double target = next.position[sight.along];
    noteBelief(sight, next.position, 0,
               "The paddle is put level with the ball, however far that is.");
    return {.doing = Doing::Chasing, .move = target - sight.center, .target = target};
}

} // namespace ponglab
