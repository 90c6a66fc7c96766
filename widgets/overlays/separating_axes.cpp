#include "core/explain/numbers.h"
#include "widgets/canvas/instant.h"
#include "widgets/overlays/shadows.h"

#include <QObject>

namespace ponglab {
namespace {

double farthestAlong(const Shape& shape, Vec2 direction) {
    return dot(farthestCorner(shape, direction), direction) + shape.rounding;
}

// A shadow, and the rays from the two places of the shape that cast its ends.
void paintShadow(Canvas& canvas, const Shape& shape, Shadow shadow, Vec2 axis, Vec2 origin,
                 QColor color) {
    for (const double way : {-1, 1}) {
        const Vec2 end = origin + axis * (shadow.middle + way * shadow.reach);
        canvas.line(farthestCorner(shape, axis * way) + axis * (way * shape.rounding), end,
                    {faded(color, 0.5), 1, Qt::DotLine});
    }
    canvas.line(origin + axis * (shadow.middle - shadow.reach),
                origin + axis * (shadow.middle + shadow.reach), {color, 5});
}

// The axis lies clear of both shapes: on the ball's side, unless that is out of sight.
void paintTriedAxis(Canvas& canvas, const ShadowTest& test, const ShadowsOnAxis& tried,
                    const QString& verdict, const Ink& ink) {
    const Vec2 u = tried.axis;
    const auto originOn = [&](Vec2 side) {
        return side * (std::max(farthestAlong(test.ball, side), farthestAlong(test.solid, side)) +
                       canvas.onScreen(30));
    };
    const auto isSeenOn = [&](Vec2 side) {
        return contains(canvas.camera().visible(), originOn(side) + u * tried.ball.middle);
    };
    Vec2 aside = perpendicular(u);
    aside = dot(test.ball.box.center - test.solid.box.center, aside) < 0 ? -aside : aside;
    aside = !isSeenOn(aside) && isSeenOn(-aside) ? -aside : aside;
    const Vec2 origin = originOn(aside);

    const auto [lowStart, highStart] =
        std::minmax({tried.ball.middle - tried.ball.reach, tried.solid.middle - tried.solid.reach});
    const auto [lowEnd, highEnd] =
        std::minmax({tried.ball.middle + tried.ball.reach, tried.solid.middle + tried.solid.reach});
    const double spare = canvas.onScreen(20);
    canvas.arrow(origin + u * (lowStart - spare), u * (highEnd - lowStart + 2 * spare), ink);
    const Vec2 lane = aside * canvas.onScreen(4);
    paintShadow(canvas, test.solid, tried.solid, u, origin - lane, ink.color);
    paintShadow(canvas, test.ball, tried.ball, u, origin + lane, colors::velocity);

    // Between the two inner ends lies either the overlap or the gap.
    const QColor color = tried.overlap > 0 ? colors::geometry : colors::ai;
    const Vec2 mark = origin + lane * 3;
    canvas.line(mark + u * highStart, mark + u * lowEnd, {color, 3});
    const QString amount = qs(showFixed(std::abs(tried.overlap), 1));
    const QString brief =
        (tried.overlap > 0 ? QObject::tr("overlap %1 px") : QObject::tr("gap %1 px")).arg(amount);
    canvas.label({mark + u * ((highStart + lowEnd) / 2), brief + verdict, color, aside, brief});
}

} // namespace

void paintSeparatingAxes(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const std::vector<ShadowTest> tests = shadowTestsIn(instant.frame.trace);
    if (tests.empty()) {
        return;
    }
    const ShadowTest& test = *std::ranges::min_element(tests, {}, [](const ShadowTest& each) {
        return std::pair{isCircle(each.solid) && !each.overlaps(),
                         separation(each.solid, each.ball.box.center).distance -
                             each.ball.bounds().half.x};
    });
    canvas.outline(test.solid, ink);
    canvas.outline(test.ball, {colors::velocity, 1.4});
    canvas.keepClear(test.ball.bounds());
    const auto least = std::ranges::min_element(test.axes, {}, &ShadowsOnAxis::overlap);
    for (const ShadowsOnAxis& tried : test.axes) {
        const QString verdict = &tried != &*least ? QString()
                                : test.overlaps() ? "\n" + QObject::tr("the least: the way out")
                                                  : "\n" + QObject::tr("so they are apart");
        paintTriedAxis(canvas, test, tried, verdict, ink);
    }
}

} // namespace ponglab
