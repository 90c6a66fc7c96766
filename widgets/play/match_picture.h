// A match as a player sees it: no overlays, a little feel, and what they need to know.
#pragma once

#include "widgets/court/picture.h"
#include "widgets/play/preferences.h"

namespace ponglab {

void paintMatch(QPainter& painter, const Camera& camera, const Instant& instant,
                const Preferences& preferences, bool withScore);

// The countdown, the keys at the start, the lives left, and the offer to explain the last point.
void paintPrompts(QPainter& painter, const Camera& camera, const Instant& instant,
                  const Steering& steering);

// 3, 2 or 1 while no ball is in flight; otherwise 0.
int countdownOf(const Scene& scene);

// "W S or ↑ ↓ or the mouse"; empty for an AI's paddle.
QString keysFor(const Steering& steering, const Parameters& parameters, int paddle);

} // namespace ponglab
