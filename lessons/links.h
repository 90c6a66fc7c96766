// Words in a lesson's text that point at the court: [the ball](court:ball.0).
#pragma once

#include "lessons/facts.h"

namespace ponglab {

inline constexpr std::string_view courtScheme = "court:";

// The outline of what a link points at, in the scene on show. With no facts, an answer is being
// kept, and only what can be seen counts. Throws InputError.
Shape linkTarget(std::string_view target, const Scene& scene, const Facts* facts);

} // namespace ponglab
