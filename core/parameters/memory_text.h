// A memory table as a saved moment holds it: `hits = 3, lead = 0.5, armed = true, 1 = 40.0`.
#pragma once

#include "core/model/memory.h"

namespace ponglab {

std::string formatMemory(const MemoryTable& memory);

// Throws InputError.
MemoryTable parseMemory(std::string_view text);

} // namespace ponglab
