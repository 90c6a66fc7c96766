#include "core/collision/world.h"

#include "core/collision/world_notes.h"

namespace ponglab {

void flyTo(Body& body, double time) {
    Flight& flight = *body.flight;
    if (time > flight.flown) {
        const Motion then = body.motionAt(time);
        noteParabola(body, time, then);
        flight.ball.velocity = then.velocity;
        flight.moveTo(then.position, time, body.acceleration);
    }
}

[[gnu::flatten]] void placeInGrid(World& world, Body& body) {
    const Flight& flight = *body.flight;
    const Box path = body.motionAt(world.now).bounds(flight.duration - world.now);
    body.swept = grown(path, flight.radius + searchMargin);
    body.cells = cellsToSearch(flight, body.swept);
    if (flight.parameters.collision.betweenBalls) {
        world.grid.place(flight.index, body.cells);
    }
}

BallSet ballsWithCompany(World& world) {
    BallSet found = 0;
    forEachBody(world, world.flying, [&](const Body& body) {
        const Flight& flight = *body.flight;
        const Box box = body.swept;
        const Vec2 room = flight.parameters.court.size - box.high();
        bool isNear = std::min(std::min(box.low().x, box.low().y), std::min(room.x, room.y)) <= 0;
        for (const PaddleMove& paddle : flight.paddles) {
            isNear = isNear || overlap(box, paddle.swept());
        }
        forEachObstacleIn(flight, body.cells, [&](int) { isNear = true; });
        if (flight.parameters.collision.betweenBalls) {
            world.grid.forEachNear(flight, [&](int ball) {
                // overlap(), but with no branch for the processor to guess wrong.
                const Box other = world.bodies[ball].swept;
                const Vec2 apart = box.center - other.center;
                const Vec2 reach = box.half + other.half;
                isNear |= std::max(std::abs(apart.x) - reach.x, std::abs(apart.y) - reach.y) < 0;
            });
        }
        found |= isNear ? only(flight.index) : 0;
    });
    return found;
}

Solid solidOf(const World& world, const Flight& flight, ColliderId collider) {
    if (collider.isObstacle()) {
        return {flight.parameters.obstacles.outline(collider.obstacle())};
    }
    if (collider.isPaddle()) {
        const PaddleMove& move = flight.paddles[collider.paddle()];
        return {{move.at(world.now)}, move.velocity};
    }
    if (collider.isBall()) {
        const Body& other = world.bodies[collider.ball()];
        const Motion motion = other.motionAt(world.now);
        return {other.flight->body.outlineAt(motion.position), motion.velocity,
                motion.acceleration};
    }
    return {};
}

void findNeighbors(const World& world, const Body& body, double within,
                   std::vector<Neighbor>& found) {
    const Flight& flight = *body.flight;
    const Court& court = flight.parameters.court;
    const Vec2 center = body.motionAt(world.now).position;
    for (const Side side : allSides) {
        const double gap = depthInside(court.box(), side, center) - flight.radius;
        if (gap <= within && court.isWall(side)) {
            found.push_back({sideId(side), inward(side), gap});
        }
    }
    const Box reach = boxAround(center, flight.radius + searchMargin);
    const auto consider = [&](ColliderId collider, Box bounds) {
        if (overlap(reach, bounds)) {
            const Shape outline = solidOf(world, flight, collider).outline;
            if (const Separation apart = separation(flight.body.around(outline), center);
                apart.distance <= within) {
                found.push_back({collider, apart.normal, apart.distance});
            }
        }
    };
    for (int paddle = 0; paddle < std::ssize(flight.paddles); ++paddle) {
        consider(paddleId(paddle), flight.paddles[paddle].at(world.now));
    }
    forEachObstacleIn(flight, body.cells, [&](int obstacle) {
        consider(obstacleId(obstacle), flight.parameters.obstacles.outline(obstacle).bounds());
    });
    if (flight.parameters.collision.betweenBalls) {
        world.grid.forEachNear(flight, [&](int ball) {
            const Body& other = world.bodies[ball];
            consider(ballId(ball),
                     boxAround(other.motionAt(world.now).position, other.flight->radius));
        });
    }
}

} // namespace ponglab
