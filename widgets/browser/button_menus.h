// A tool button's menu waits in an event loop of its own, which a page cannot have.
#pragma once

namespace ponglab {

// From now on, every such menu opens without waiting.
void openButtonMenusWithoutWaiting();

} // namespace ponglab
