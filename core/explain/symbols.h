// The one notation of the worked math, the lessons and the source.
#pragma once

#include <string>
#include <string_view>

namespace ponglab {

// What a term's name stands for, in any step. Empty for a name that is not listed.
std::string definitionOf(std::string_view symbol);

} // namespace ponglab
