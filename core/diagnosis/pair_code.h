// The lines of the cures for two balls that meet. `a` and `b` have x, y, vx, vy, radius and mass.
#pragma once

#include "core/diagnosis/cure_code.h"

namespace ponglab {

// With the comments that say where it goes. False if this kind has no lines of its own for a pair.
bool writePairRemedy(Listing& code, const CureSite& site, CureKind kind);

// The parts of that. The others need the dx and dy of the first, from b's center to a's.
void writePairOffsets(Listing& code, const CureSite& site);
void writePairDirectionCheck(Listing& code); // it narrows `hit`
void writeSeparation(Listing& code);
void writeImpulse(Listing& code, const CureSite& site, const std::string& when = "closing > 0");

} // namespace ponglab
