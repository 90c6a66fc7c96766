#include "core/explain/numbers.h"
#include "core/timeline/surroundings.h"
#include "widgets/overlays/lane.h"

#include <QObject>

#include <ranges>

namespace ponglab {
namespace {

// Of the obstacles and the other balls, those that are hit in this tick, or else the nearest.
void paintGrownNeighbors(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Frame& frame = instant.frame;
    std::vector<std::pair<int, Shape>> solids; // each with the ball that grows it
    for (const Contact& contact : frame.trace.contacts) {
        if (instant.still && (contact.collider.isObstacle() || contact.collider.isBall()) &&
            !isSecondOfMeeting(frame, contact) && std::ssize(solids) < labelledBalls) {
            solids.emplace_back(contact.ball, outlineMet(frame, contact));
        }
    }
    if (const auto nearest = neighborsAt(frame, instant.time, 1).front();
        nearest && solids.empty()) {
        solids.emplace_back(0, outlineAt(frame, nearest->collider, instant.time));
    }
    for (const auto& [ball, solid] : solids) {
        const Shape around = instant.body(ball).around(solid);
        canvas.outline(around, ink);
        if (instant.parameters().paddles.empty() && &solid == &solids.front().second) {
            canvas.label(
                {farthestCorner(around, {0, -1}) - Vec2{0, around.rounding},
                 QObject::tr("grown by R = %1 px").arg(qs(showNumber(instant.radius(ball)))),
                 ink.color,
                 {0, -1}});
        }
    }
}

} // namespace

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
    paintGrownNeighbors(canvas, instant, ink);
    for (int ball = 0; ball < followedBalls(instant); ++ball) {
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
