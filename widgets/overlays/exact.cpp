#include "widgets/canvas/referee_marks.h"
#include "widgets/overlays/lane.h"

namespace ponglab {

void paintExact(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        // In a crowd, only the balls that the method got wrong.
        if (!isCrowd(instant.parameters()) || instant.frame.trace.balls[ball].exact.error >= 0.05) {
            paintExactAnswer(canvas, instant, ball, ink);
        }
    }
}

} // namespace ponglab
