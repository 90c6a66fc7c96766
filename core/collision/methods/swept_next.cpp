// What will this ball touch next, among walls, paddles, obstacles and other balls?
//
// Every test is the same one. Grow the other thing by the ball, so that the ball becomes a point,
// and look at that point from the other thing:
//
//     v_rel = v − w
//
// Then ask when the point first enters the shape (geometry/motion.h). Two balls become a point and
// one circle of radius R₁ + R₂. If both fall freely, gravity drops out and the path is straight.
#include "core/collision/methods/swept_next.h"

#include "core/collision/methods/swept_next_notes.h"

namespace ponglab {
namespace {

struct Search {
    const World& world;
    const Flight& flight;
    Motion motion;
    double timeLeft = 0;
    Next first;
    bool isInPile = false;

    void offer(Happening what, double time, ColliderId collider, Vec2 normal, const Motion& seen) {
        // A pile's equations leave a little rounding, and to settle it again would change nothing.
        const Vec2 velocity = seen.after(time).velocity;
        const double sinking =
            std::abs(dot(velocity, normal)) + std::abs(dot(seen.acceleration, normal)) * timeLeft;
        if (isInPile && sinking * timeLeft < insideDepth / 2) {
            return;
        }
        const Next next{what, std::min(world.now + time, flight.duration), -dot(velocity, normal),
                        collider, normal};
        first = next.isBefore(first) ? next : first;
    }
};

// A goal is a line too, which the ball has to clear entirely.
void testBorder(Search& search, Side side) {
    const Flight& flight = search.flight;
    const Motion& motion = search.motion;
    const Vec2 n = inward(side);
    const bool wall = flight.parameters.court.isWall(side);
    const double distance = depthInside(flight.parameters.court.box(), side, motion.position);
    const double gap = wall ? distance - flight.radius : distance + flight.radius;
    const auto time = timeToClose(std::max(gap, -insideDepth), -dot(motion.velocity, n),
                                  -dot(motion.acceleration, n), search.timeLeft);
    if (time) {
        noteTimeToLine(flight, sideId(side), {}, motion, n, gap, *time);
        search.offer(wall ? Happening::Touch : Happening::Goal, *time, sideId(side), n, motion);
    }
}

void testSolid(Search& search, ColliderId collider) {
    const Solid solid = solidOf(search.world, search.flight, collider);
    const Shape grownByBall = search.flight.body.around(solid.outline);
    const Motion seen{search.motion.position, search.motion.velocity - solid.velocity,
                      search.motion.acceleration - solid.acceleration};
    const std::optional<Entry> entry = firstEntry(grownByBall, seen, search.timeLeft);
    noteEntry(search.flight, collider, grownByBall, seen, entry, search.timeLeft);

    if (entry) {
        search.offer(Happening::Touch, entry->time, collider, entry->normal, seen);
    }
}

} // namespace

Next findNext(const World& world, const Body& body, BallSet done) {
    const Flight& flight = *body.flight;
    const Parameters& parameters = flight.parameters;
    Search search{world,
                  flight,
                  body.motionAt(world.now),
                  flight.duration - world.now,
                  body.heldUntil < flight.duration ? Next{Happening::SupportEnds, body.heldUntil}
                                                   : Next{Happening::TickEnds, flight.duration},
                  body.settlings > 1};
    for (const Side side : allSides) {
        if (depthInside(parameters.court.box(), side, body.swept.center) <
            body.swept.half[acrossAxis(side)]) {
            testBorder(search, side);
        }
    }
    for (int paddle = 0; paddle < std::ssize(flight.paddles); ++paddle) {
        if (overlap(body.swept, flight.paddles[paddle].swept())) {
            testSolid(search, paddleId(paddle));
        }
    }
    forEachObstacleIn(flight, body.cells, [&](int obstacle) {
        if (overlap(body.swept, parameters.obstacles.outline(obstacle).bounds())) {
            testSolid(search, obstacleId(obstacle));
        }
    });
    if (parameters.collision.betweenBalls) {
        world.grid.forEachNear(flight, [&](int ball) {
            if (!holds(done, ball) && overlap(body.swept, world.bodies[ball].swept)) {
                testSolid(search, ballId(ball));
            }
        });
    }
    return search.first;
}

} // namespace ponglab
