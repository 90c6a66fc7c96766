// JavaScript cannot list a closure's variables or report the line that it runs. So its probe gets a
// copy of each script that does both.
#pragma once

#include "core/syntax/outline.h"

namespace ponglab::syntax {

// Each line keeps its number. The probe knows the file by `fileNumber`.
std::string instrumented(const Outline& outline, int fileNumber);

} // namespace ponglab::syntax
