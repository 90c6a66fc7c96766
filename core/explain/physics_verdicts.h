// The referee's findings at obstacles, between balls and under gravity, in words.
#pragma once

#include "core/model/trace.h"

#include <string>

namespace ponglab {

// When and where the ball truly met the surface: "The ball met the brick 40% into this tick".
std::string trueTouch(const Fault& fault, const Parameters& parameters);

std::string velocityChange(const Fault& fault);

// What a right bounce gives, or the seam that spoiled it. It starts with a space, or is empty.
std::string rightBounce(const Fault& fault);

std::string explainAtObstacle(const Fault& fault, const Parameters& parameters);
std::string explainBetweenBalls(const Fault& fault, const Parameters& parameters);
std::string explainFall(const Fault& fault, const Parameters& parameters);

} // namespace ponglab
