// One ball's way from a row of a log to the next, as the trace of a tick.
#pragma once

#include "core/game/tick_context.h"
#include "core/log/game_log.h"

namespace ponglab {

void flyToNextRow(const GameLog& log, int ball, Scene& scene, const TickContext& context,
                  Trace* trace);

} // namespace ponglab
