// Who counts the hits on obstacles: a script, or the referee for it.
#pragma once

#include "core/model/definitions.h"

namespace ponglab::script {

// Whether its text calls an obstacle's hit(). Then a brick that it does not hit must stay.
bool countsOwnHits(const Script& script);

} // namespace ponglab::script
