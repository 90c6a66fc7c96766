// Near a wall or a paddle, a tick is explained only if it is a bounce that a ball can make: from
// the surface, with no jump, and on its way again. Each of these gives what is left over.
#pragma once

#include "core/referee/evidence.h"

namespace ponglab {

// A slower ball has stopped, in px/s.
inline constexpr double stoppedSpeed = 0.1;

// A game's own rules may choose the angle at a wall.
bool wallMayAim(const Parameters& parameters, Vec2 incoming, Side side);

std::optional<Fault> checkPlace(const Evidence& evidence);
std::optional<Fault> checkDeparture(const Evidence& evidence, const Encounter& encounter);
std::optional<Fault> checkDepth(const Evidence& evidence, const Encounter& encounter);

// It has spent this whole tick inside a wall or a face, and is still heading in.
bool isSinking(const Evidence& evidence, const Encounter& encounter);

} // namespace ponglab
