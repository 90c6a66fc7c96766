// Waiting for the user, or for long work, while the window goes on painting.
//
// A desktop waits inside these calls. A browser cannot, so there they return at once. All that
// comes afterward therefore belongs in the callback, which must own what it reads.
#pragma once

#include <functional>

class QDialog;
class QObject;

namespace ponglab {

using Next = std::function<void()>;

// Shows it as a modal dialog, passes on its result, and then deletes it.
void runDialog(QDialog* dialog, const std::function<void(int result)>& then = {});

// Calls `slice` until it returns false or `context` is destroyed.
void runInSlices(QObject* context, const std::function<bool()>& slice);

} // namespace ponglab
