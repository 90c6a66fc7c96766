#include "widgets/canvas/instant.h"

#include <set>

namespace ponglab {

// Straight from the trace: whatever each test against a paddle was given.
void paintHitBoxes(Canvas& canvas, const Instant& instant, const Ink& ink) {
    std::set<std::string_view> named;
    for (const Step& step : instant.frame.trace.steps) {
        if (step.stage != Stage::Test || !step.collider || !step.collider->isPaddle()) {
            continue;
        }
        for (const Shape& shape : step.shapes) {
            canvas.outline(shape, ink);
        }
        for (const Term& term : step.terms) {
            if (term.quantity != Quantity::Point) {
                continue;
            }
            canvas.dot(term.value, colors::geometry, 2.2);
            if (instant.still && step.answer == true && named.insert(term.name).second) {
                canvas.label({term.value, {}, colors::geometry, {1, -1}, qs(term.name)});
            }
        }
    }
}

} // namespace ponglab
