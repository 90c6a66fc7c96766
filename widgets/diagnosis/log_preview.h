// A log's court under some conventions, with the ball wherever it turned. If a size or an anchor is
// wrong, those balls stand off the walls and paddles, or sink in.
#pragma once

#include "core/model/scene.h"

#include <QWidget>

namespace ponglab {

class LogPreview : public QWidget {
public:
    LogPreview();

    // Nothing, if the conventions cannot be used.
    void showLog(std::optional<Scene> start);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Scene> start_;
};

} // namespace ponglab
