#include "widgets/canvas/referee_marks.h"

namespace ponglab {

void paintExact(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        paintExactAnswer(canvas, instant, ball, ink);
    }
}

} // namespace ponglab
