// Faults and misses on the court. They show whatever the overlays are.
#pragma once

#include "widgets/canvas/instant.h"

namespace ponglab {

void paintRefereeMarks(Canvas& canvas, const Instant& instant, bool withExactAnswer);

// A paddle that moves is not where it is drawn when the ball meets it.
void paintPaddleAtImpact(Canvas& canvas, const Instant& instant, const Contact& contact,
                         const QString& label, const Ink& ink);

// The true path of a ball's tick, beside the method's.
void paintExactAnswer(Canvas& canvas, const Instant& instant, int ball, const Ink& ink);

} // namespace ponglab
