// Which bricks does a classic method test?
//
// All that the broad phase finds near the ball, in the order of their list. Each is tested as if it
// were the only one, with the ball as the one before has left it.
//
// Where it fails: at the seam between two bricks, both are hit. A method that negates the velocity
// does so twice, and the ball ploughs on. The patch stops at the first bounce.
#pragma once

#include "core/collision/broad_phase.h"

namespace ponglab {

// What a method that knows only upright boxes takes an obstacle for.
Box boundingBoxOf(const Flight& flight, Collider collider, const Shape& outline);

// True if the patch is on, and so ends the tests after this bounce.
bool stopsAtOneBrick(const Flight& flight, Collider collider);

// Runs an ObstacleTest on each that is near the ball, or near its way to `next`. True if any has
// bounced the ball.
template <typename Test>
bool testObstacles(Flight& flight, Vec2 next, Test test) {
    const Obstacles& obstacles = flight.parameters.obstacles;
    bool bounced = false;
    bool stopped = obstacles.empty();
    int tested = nobody;
    while (!stopped) {
        const Vec2 from = flight.ball.position;
        const Box reach = grown(boxBetween(from, next), flight.radius + 1);
        forEachObstacleIn(flight, cellsToSearch(flight, reach), [&](int obstacle) {
            if (!stopped && obstacle > tested && flight.ball.position == from) {
                tested = obstacle;
                const Collider collider = colliderAt(flight.parameters, obstacleId(obstacle));
                if (test(flight, collider, obstacles.outline(obstacle))) {
                    bounced = true;
                    stopped = stopsAtOneBrick(flight, collider);
                }
            }
        });
        // A ball that has been pushed is near other things, so the search goes on from there.
        stopped = stopped || flight.ball.position == from;
    }
    return bounced;
}

} // namespace ponglab
