// The lines of the cures at a brick, a slanted wall or a bumper. `brick` has x, y, width and
// height, and also angle and radius where the game has such obstacles. `ball` has a radius.
#pragma once

#include "core/diagnosis/cure_code.h"

namespace ponglab {

// With the comments that say where it goes. False if this kind has no lines of its own at a brick.
bool writeBrickRemedy(Listing& code, const CureSite& site, const Remedies& all, CureKind kind);

// The parts of that. `onHit` is the statement that counts a hit. Without one, a comment stands in.
void writeBrickOffsets(Listing& code, const CureSite& site); // dx and dy, from center to center
void writeBrickDirectionCheck(Listing& code, const CureSite& site); // it narrows `hit`
void writeWhichSide(Listing& code, const CureSite& site, const std::string& onHit);
void writeNearestPoint(Listing& code, const CureSite& site, const Remedies& all,
                       const std::string& onHit);
// It has its own loop over `bricks`, and `onHit` must name the one that it finds `nearest`.
void writeNearestBrick(Listing& code, const CureSite& site, const Remedies& all,
                       const std::string& onHit);

} // namespace ponglab
