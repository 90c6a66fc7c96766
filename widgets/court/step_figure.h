// Pictures one step of the working from its terms alone, so a new method needs no drawing code.
#pragma once

#include "widgets/court/picture.h"

namespace ponglab {

// Draws the whole step, or only its lit term. Returns where all of its terms are, drawn or not.
std::vector<Spot> paintStep(Canvas& canvas, const Step& step, bool whole, int litTerm);

// Draws those of its terms that no label has named yet, with their names alone.
void nameTerms(Canvas& canvas, const Step& step);

// The part of the court that a step is about, if any.
std::optional<Box> boundsOf(const Step& step);

} // namespace ponglab
