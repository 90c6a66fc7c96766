// Work on the window's own thread, with progress and Cancel if it takes long.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ponglab {

// `step` does a little, and returns the share that is done, which is 1 only at the end. Short work
// is over before this returns; longer work may not be (platform/waiting.h).
void workWithProgress(QWidget* parent, const QString& title, const QString& label,
                      const std::function<double()>& step,
                      const std::function<void(bool finished)>& then);

} // namespace ponglab
