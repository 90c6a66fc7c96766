#include "core/explain/numbers.h"
#include "widgets/canvas/instant.h"
#include "widgets/look/theme.h"

namespace ponglab {

// The numbers stand along the top and left of what is seen, so that zooming never loses them.
void paintGrid(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Box court = instant.parameters().court.box();
    const Vec2 low = closestPoint(court, canvas.camera().visible().low());
    const Vec2 high = closestPoint(court, canvas.camera().visible().high());
    const double spacing = roundSpacing(canvas.onScreen(56));
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Vec2 inside = unit(other(axis));
        for (auto count = std::llround(std::ceil(low[axis] / spacing));
             static_cast<double>(count) * spacing <= high[axis]; ++count) {
            const double value = static_cast<double>(count) * spacing;
            canvas.line(low.with(axis, value), high.with(axis, value), ink.faded(0.3));
            if (value > low[axis] + canvas.onScreen(56) &&
                value < high[axis] - canvas.onScreen(16)) {
                canvas.writing(low.with(axis, value) +
                                   inside * canvas.onScreen(axis == Axis::X ? 10 : 18),
                               qs(showNumber(value)), 11 * canvas.camera().inkScale(), ink.color);
            }
        }
        const Vec2 corner = low + Vec2{1, 1} * canvas.onScreen(4);
        canvas.arrow(corner, unit(axis) * canvas.onScreen(34), {colors::text, 1.8});
        canvas.writing(corner + unit(axis) * canvas.onScreen(24) + inside * canvas.onScreen(12),
                       nameOf(axis), 13 * canvas.camera().inkScale(), colors::text);
    }
}

} // namespace ponglab
