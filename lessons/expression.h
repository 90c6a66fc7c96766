// The small language in which a lesson asks about facts: "faults.tunneled > 0 and
// start.ball.0.speed < 1500". All of it throws InputError with the expression's file and line.
#pragma once

#include "lessons/facts.h"

namespace ponglab {

Value evaluate(const LocatedText& expression, const Facts& facts);

// False, too, if it asks about an event that did not happen.
bool holds(const LocatedText& condition, const Facts& facts);

// Replaces each {{expression}} with its value.
std::string fillIn(const LocatedText& text, const Facts& facts);

// For people to read.
std::string showValue(const Value& value);

// The place of an offset into a text that may run over several lines.
std::string placeWithin(const LocatedText& text, std::size_t offset);

} // namespace ponglab
