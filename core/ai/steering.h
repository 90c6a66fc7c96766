// The two ways in which a paddle gets to its target.
#pragma once

#include "core/ai/steering_notes.h"

namespace ponglab {

// A full step toward the target whenever it is outside the deadzone about the paddle's center.
// A step wider than the deadzone overshoots it each way: the paddle jitters.
Decision chaseTarget(const Sight& sight, double target, double speed);

// As far toward the target as the speed allows, and never past it.
Decision glideToTarget(const Sight& sight, double target, double speed,
                       Doing doing = Doing::Chasing);

} // namespace ponglab
