#pragma once

#include "core/model/code_error.h"

namespace ponglab {

// Whether the sandbox stopped the code for running too long or asking for too much.
bool isOverBudget(const CodeError& error);

} // namespace ponglab
