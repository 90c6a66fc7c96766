// What do a log's numbers suggest, where nobody has stated its conventions?
#pragma once

#include "core/log/track.h"

namespace ponglab {

// What is stated, with a value for each convention and column that it lacks. Unless told, y runs
// down. Throws InputError if the ball's columns cannot be found.
LogReading proposeReading(const LogTable& table, const StatedConventions& stated);

} // namespace ponglab
