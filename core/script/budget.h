// One call of a script, or its top level, may do only so much. Each language counts in its own way.
#pragma once

#include "core/model/code_error.h"

namespace ponglab {

// Whether the sandbox stopped the code for running too long or asking for too much.
inline bool isOverBudget(const CodeError& error) {
    return error.cause == CodeError::Cause::OverBudget;
}

} // namespace ponglab
