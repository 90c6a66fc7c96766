#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

#include <ranges>

namespace ponglab {

// The ball touches a paddle just when its center touches the paddle grown by the ball.
void paintSweep(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Trace& trace = instant.frame.trace;
    for (int paddle = 0; paddle < instant.parameters().paddleCount(); ++paddle) {
        Lane lane(instant, paddle);
        // The paths that are drawn meet the outline where it is at the impact.
        for (const Contact& contact : std::views::reverse(trace.contacts)) {
            if (instant.still && contact.collider.paddle() == paddle) {
                lane.paddle = paddleAt(instant.frame, paddle, contact.time);
            }
        }
        const double radius = instant.radius(trace.decisions[paddle].ball);
        canvas.outline(instant.body(trace.decisions[paddle].ball).around(lane.paddle), ink);
        if (paddle == paddleAhead(instant.frame, 0, instant.time)) {
            canvas.label({lane.at(lane.center() - lane.paddle.half[lane.along()], radius),
                          QObject::tr("grown by R = %1 px").arg(qs(showNumber(radius))), ink.color,
                          inward(lane.side) - unit(lane.along())});
        }
    }
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        const Path& path = trace.balls[ball].exact.path.empty() || !instant.refereed
                               ? trace.balls[ball].path
                               : trace.balls[ball].exact.path;
        const Path shown(path.begin(),
                         path.begin() + std::min<std::ptrdiff_t>(std::ssize(path), 40));
        canvas.path(shown, {ink.color, 2.2});
        for (const Waypoint& point : shown) {
            canvas.dot(point.position, ink.color, 2.2);
        }
    }
}

} // namespace ponglab
