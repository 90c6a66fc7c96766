// The part of LaTeX that a lesson's formulas are written in.
#pragma once

#include "core/explain/math.h"

namespace ponglab {

// As the math panel's own lines are made. Throws InputError.
Math parseFormula(std::string_view latex);

} // namespace ponglab
