#include "widgets/math/step_sketch.h"

#include "widgets/court/picture.h"
#include "widgets/court/step_figure.h"

#include <QPainter>

namespace ponglab {
namespace {

// A step that has only coordinates is about a paddle, and how far they are from it.
Box subjectOf(const Frame& frame, Step step) {
    if (!boundsOf(step)) {
        const int paddle = step.collider ? step.collider->paddle() : nobody;
        step.box(paddle != nobody ? paddleAt(frame, paddle, 0)
                                  : boxAround(ballAt(frame, std::max(step.ball, 0), 0), 0));
    }
    return grown(boundsOf(step).value_or(Box{}), 14);
}

} // namespace

bool hasSketch(const Step& step) {
    return std::ranges::any_of(step.terms,
                               [](const Term& term) { return term.quantity != Quantity::Number; });
}

void paintSketch(QPainter& painter, const QRectF& place, const Frame& frame, int step,
                 int litTerm) {
    painter.save();
    painter.setClipRect(place, Qt::IntersectClip);
    paintPicture(
        painter, cameraShowing(subjectOf(frame, frame.trace.steps[step]), place, 14),
        {.instant = {frame}, .step = step, .isolated = true, .litTerm = litTerm, .closeUp = true});
    painter.restore();
}

} // namespace ponglab
