// One step, written out: its givens, each formula with symbols and with numbers, and its sentence.
#pragma once

#include "widgets/math/typeset.h"

namespace ponglab {

// The page's height is its descent.
MathLayout typesetStep(const Step& step, double width);

} // namespace ponglab
