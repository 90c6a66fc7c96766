// A tick that is read from a game's log and not worked out. The referee judges it like any other.
#pragma once

#include "core/game/tick_context.h"
#include "core/model/game_log.h"

namespace ponglab {

// Gives a scene, which has the log's court, ball and paddles, a method and a controller that
// follow the log, and puts it at the first row. Another method can take the ball over at any tick.
void followLog(Scene& scene, const Ref<GameLog>& log);

inline bool ballFollowsLog(const Scene& scene) {
    return scene.parameters.collision.method->logged;
}

inline bool logHasEnded(const Scene& scene) {
    return ballFollowsLog(scene) && scene.state.tick >= scene.parameters.own.log->lastTick();
}

void playLoggedTick(Scene& scene, TickContext& context, Trace* trace);

// Whatever moves the ball, a tick lasts as long as it did in the log.
void takeTickLengthFromLog(Scene& scene, TickContext& context);

// The same instant, for a use that must go on without the log: what followed it is now the exact
// method, and AIs that never miss.
Scene withoutLog(Scene scene);

} // namespace ponglab
