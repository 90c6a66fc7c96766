// Work beside the window's thread. A page has no other thread, so there it runs on the window's.
#pragma once

#include <functional>
#include <memory>

class QObject;

namespace ponglab {

// Dropping the result waits for the work to end.
std::shared_ptr<void> runBeside(const std::function<void()>& work);

// Takes a worker, and calls `begin` on its thread. Dropping the result deletes the worker, without
// waiting for one that is stuck.
std::shared_ptr<void> houseBeside(QObject* worker, const std::function<void()>& begin);

// Does the painting, which must be on an image, and returns when it is done. Elsewhere Qt 6.4 would
// hand each fill to its thread pool and wait, hundreds of times a frame.
void paintInOneGo(const std::function<void()>& paint);

} // namespace ponglab
