#include "widgets/overlays/lane.h"
#include "widgets/overlays/shadows.h"

#include <QObject>

#include <set>

namespace ponglab {
namespace {

bool isAtFaultyObstacle(const Instant& instant, const Step& step) {
    const std::vector<Fault>& faults = instant.frame.trace.faults;
    return instant.refereed && !faults.empty() && step.collider->isObstacle() &&
           faults.front().collider == step.collider && faults.front().ball == step.ball;
}

} // namespace

// Straight from the trace: whatever each test against a paddle, an obstacle or a ball was given.
void paintHitBoxes(Canvas& canvas, const Instant& instant, const Ink& ink) {
    std::set<std::string_view> named;
    for (const Step& step : instant.frame.trace.steps) {
        if (step.stage != Stage::Test || !step.collider || step.collider->isSide() ||
            step.ball >= followedBalls(instant)) {
            continue;
        }
        // After its two shapes, a test of an axis has their shadows.
        for (const Shape& shape :
             std::span(step.shapes).first(isShadowStep(step) ? 2 : step.shapes.size())) {
            canvas.outline(shape, ink);
        }
        for (const Term& term : step.terms) {
            if (term.quantity != Quantity::Point) {
                continue;
            }
            canvas.dot(term.value, colors::geometry, 2.2);
            if (instant.still && term.name == "L" && isAtFaultyObstacle(instant, step)) {
                canvas.dot(term.value, colors::geometry, 4.5);
                canvas.label({term.value,
                              QObject::tr("L, the point that is tested"),
                              colors::geometry,
                              {1, -0.3},
                              "L"});
            } else if (instant.still && step.answer == true && named.insert(term.name).second) {
                canvas.label({term.value, {}, colors::geometry, {1, -1}, qs(term.name)});
            }
        }
    }
}

} // namespace ponglab
