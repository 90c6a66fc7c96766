// The test of `box-overlap`, which `center-line` starts with too.
#pragma once

#include "core/collision/flight.h"

namespace ponglab {

bool boxesOverlap(const Flight& flight, Collider collider, Box paddle);

} // namespace ponglab
