// Numbers for people to read: short, with a real minus sign.
#pragma once

#include "core/geometry/vec2.h"

#include <string>

namespace ponglab {

inline constexpr int usualDigits = 4;

// Rounded to so many significant digits, but never to less than a whole number.
std::string showNumber(double value, int digits = usualDigits);

// With exactly so many decimals, for a label whose width should hold still.
std::string showFixed(double value, int decimals);

std::string showPair(Vec2 value, int digits = usualDigits);

// "12.5 px"
std::string showLength(double distance);

// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least so much.
double roundSpacing(double least);

} // namespace ponglab
