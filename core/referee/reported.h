// What a method's own account of its bounces adds to a verdict.
#pragma once

#include "core/referee/evidence.h"

namespace ponglab {

// Corrects what had to be guessed from outside: the surface, and the length of a step.
void sharpen(Fault& fault, const Evidence& evidence, const MethodReport& report);

// The one fault that cannot be seen from outside: a normal that is off, but not by enough to send
// the ball back in.
std::optional<Fault> checkReportedNormal(const Evidence& evidence, const Encounter& paddle,
                                         const MethodReport& report);

} // namespace ponglab
