// Reading, checking and writing a parameter's value. The user's locale plays no part.
#pragma once

#include "core/parameters/parameter.h"

namespace ponglab {

// "a number from 10 to 1000 Hz"
std::string describeAllowed(const Parameter& parameter);

// The position of a name among choices, in any letter case. Throws InputError.
int findChoice(const std::vector<Choice>& choices, std::string_view name);

// The value as the parameter stores it. Throws InputError if it is of the wrong kind or size.
Value checkedValue(const Parameter& parameter, const Value& value);

// A number as people type it: "60", " +60.0", "1e3", or with a Unicode minus.
std::optional<double> parseNumber(std::string_view text);

// A value as typed after `--set KEY=`, checked.
Value parseValue(const Parameter& parameter, std::string_view text);

// As TOML, with numbers that read back exactly.
std::string formatValue(const Value& value);

} // namespace ponglab
