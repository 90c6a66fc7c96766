// Replays a recording before it is opened, with progress and Cancel if that takes long.
#pragma once

#include "core/timeline/history.h"

class QWidget;

namespace ponglab {

struct Replay {
    History history;
    std::optional<std::string> departure; // from its checkpoints
};

// Nothing if the user gave up.
std::optional<Replay> replayWithProgress(Scenario scenario, QWidget* window);

} // namespace ponglab
