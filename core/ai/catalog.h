// The built-in controllers. Each is in controllers/<id>.cpp.
#pragma once

#include "core/model/definitions.h"

#include <span>

namespace ponglab {

std::span<const Controller> builtInControllers();

} // namespace ponglab
