// Words in a lesson's text that point at the court: [the ball](court:ball.0).
#pragma once

#include "lessons/facts.h"

namespace ponglab {

inline constexpr std::string_view courtScheme = "court:";

// The outline of what a link points at, in the scene on show. Throws InputError.
Shape linkTarget(std::string_view target, const Scene& scene, const Facts& facts);

} // namespace ponglab
