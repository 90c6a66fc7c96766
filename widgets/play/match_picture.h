// A match as a player sees it: no overlays, and a little feel.
#pragma once

#include "widgets/court/picture.h"
#include "widgets/play/preferences.h"

namespace ponglab {

void paintMatch(QPainter& painter, const Camera& camera, const Instant& instant,
                const Preferences& preferences, bool withScore);

} // namespace ponglab
