// The families beyond Pong. Each sets out its own props, in the open part of any court.
#pragma once

#include "core/study/families.h"

namespace ponglab {

std::span<const Family> obstacleFamilies();
std::span<const Family> pairFamilies();
const Family& gravityFamily();

} // namespace ponglab
