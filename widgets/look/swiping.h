// Lets a finger scroll any list or panel by a swipe.
#pragma once

namespace ponglab {

// It lasts as long as the application. A second call does nothing.
void installSwiping();

} // namespace ponglab
