// Did the code get this tick right?
//
// The referee judges from outside. It sees where the ball and the paddles were, and the ball's
// velocity, and is a pure function of that, the rules, and its memory of the ticks before. A false
// accusation is the worst outcome, so where a tick can be read two ways it takes the kinder one.
// A bounce may come a tick early or late, snap the ball to the surface, and leave a paddle at any
// angle and speed.
//
// This is all that Pong needs. together/together.h is the referee of any other scene.
#pragma once

#include "core/referee/observation.h"

namespace ponglab {

// Normals further apart than this, in degrees, are a fault.
inline constexpr double normalTolerance = 10;

// Adds the tick's faults to a list, if one is given, and returns the memory for the next tick.
RefereeMemory judgeTick(const RefereeRules& rules, const RefereeMemory& memory,
                        const ObservedTick& tick, std::vector<Fault>* faults,
                        const MethodReport* report = nullptr);

// The bounces that can be made out from outside, each with the true normal of its surface.
std::vector<Contact> turnsIn(const RefereeRules& rules, const RefereeMemory& memory,
                             const ObservedTick& tick);

// A ball that is put back for a serve jumps much farther than it flies, or than a snap moves it.
bool isReset(const RefereeRules& rules, const ObservedTick& tick);

// Whether the tick after a fault brought the bounce, late, so that the fault must be withdrawn.
// `next` is the memory that this later tick left.
bool wasOnlyLate(const Fault& fault, const RefereeMemory& next);

} // namespace ponglab
