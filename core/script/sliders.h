// The sliders that a script asks for.
#pragma once

#include "core/script/script.h"

namespace ponglab::script {

inline constexpr std::size_t maxSliders = 16;

// What is wrong with a slider, or nothing.
std::string problemWith(const Slider& slider);

// A slider inside a function must be known before that function first runs. So this adds those
// whose name and numbers are written out. Throws CodeFailure.
void addWrittenSliders(Script& script, std::span<const Token> tokens);

} // namespace ponglab::script
