// The page's pointer and keys, as Qt's events.
#pragma once

namespace ponglab {

void listenToInput();

} // namespace ponglab
