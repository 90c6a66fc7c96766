// Replays a recording before it is opened, with progress and Cancel if that takes long.
#pragma once

#include "core/timeline/history.h"

class QWidget;

namespace ponglab {

struct Replay {
    History history;
    std::optional<std::string> departure; // from its checkpoints
};

// It passes on null if the user gave up.
void replayWithProgress(Scenario scenario, QWidget* window,
                        const std::function<void(Replay*)>& then);

} // namespace ponglab
