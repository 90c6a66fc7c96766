// A game's log as a source of ticks. They are read and not worked out, and come with their
// verdicts.
#pragma once

#include "core/log/game_log.h"
#include "core/model/trace.h"

namespace ponglab {

// At the log's first row. A method can take the ball over at any tick.
Scene sceneOf(const Ref<GameLog>& log);

// The log that a scene's ticks come from, in whole or in part. Null if there is none.
Ref<GameLog> logOf(const Scene& scene);
// Null too once a method has taken the ball over.
Ref<GameLog> logOfBall(const Scene& scene);

// An incident, as the fault of one of its ticks.
Fault faultOf(const GameLog& log, const Incident& incident, Tick tick);

// The first tick that a longer log of the same game shows otherwise. Nothing, if not even the two
// starts agree.
std::optional<Tick> firstChange(const GameLog& before, const GameLog& after);

} // namespace ponglab
