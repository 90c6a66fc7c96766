// Pictures one step of the working from its terms alone, so a new method needs no drawing code.
#pragma once

#include "widgets/court/picture.h"

namespace ponglab {

// Draws the whole step, or only its lit term. Returns where all of its terms are, drawn or not.
std::vector<TermSpot> paintStep(Canvas& canvas, const Step& step, bool whole, int litTerm);

} // namespace ponglab
