// The built-in collision methods and responses. Each is in methods/<id>.cpp or responses/<id>.cpp.
#pragma once

#include "core/model/definitions.h"

#include <span>

namespace ponglab {

std::span<const Method> builtInMethods();
std::span<const Response> builtInResponses();

// At an upright paddle it does just what another does, so no Pong can tell the two apart.
bool repeatsAnotherAtPaddles(const Method& method);

} // namespace ponglab
