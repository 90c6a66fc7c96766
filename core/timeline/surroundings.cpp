#include "core/timeline/surroundings.h"

namespace ponglab {
namespace {

struct Solid {
    ColliderId id;
    Shape outline;
    Box bounds = outline.bounds();
};

std::vector<Solid> solidsAt(const Frame& frame, double time) {
    const Parameters& parameters = frame.scene.parameters;
    const HitCounts hits = hitsAt(frame, time);
    std::vector<Solid> solids;
    for (int ball = 0; ball < parameters.ballCount(); ++ball) {
        if (parameters.collision.betweenBalls && !frame.scene.state.balls[ball].waiting) {
            solids.push_back({ballId(ball), outlineAt(frame, ballId(ball), time)});
        }
    }
    for (int obstacle = 0; obstacle < parameters.obstacles.count(); ++obstacle) {
        if (stands(parameters.obstacles, hits, obstacle)) {
            solids.push_back({obstacleId(obstacle), parameters.obstacles.outline(obstacle)});
        }
    }
    return solids;
}

// Never more than the true gap, and much cheaper.
double gapOfBounds(Box bounds, Vec2 center, double radius) {
    return std::max(std::abs(center.x - bounds.center.x) - bounds.half.x,
                    std::abs(center.y - bounds.center.y) - bounds.half.y) -
           radius;
}

} // namespace

HitCounts hitsAt(const Frame& frame, double time) {
    HitCounts hits = frame.scene.state.obstacleHits;
    for (const Contact& contact : frame.trace.contacts) {
        const int obstacle = contact.collider.obstacle();
        if (obstacle != nobody && time > 0 && contact.time <= time &&
            hitsTaken(hits, obstacle) < hitsTaken(frame.next.obstacleHits, obstacle)) {
            setHitsTaken(hits, obstacle, hitsTaken(hits, obstacle) + 1);
        }
    }
    return hits;
}

Shape outlineAt(const Frame& frame, ColliderId collider, double time) {
    const Parameters& parameters = frame.scene.parameters;
    return collider.isBall()
               ? parameters.balls[collider.ball()].outlineAt(ballAt(frame, collider.ball(), time))
               : parameters.obstacles.outline(collider.obstacle());
}

Shape outlineMet(const Frame& frame, const Contact& contact) {
    for (const Meeting& meeting : frame.meetings) {
        for (const int which : {0, 1}) {
            const Contact& own = meeting.contacts[which];
            if (own.ball == contact.ball && own.collider == contact.collider &&
                own.time == contact.time) {
                return meeting.bodies[1 - which].outlineAt(meeting.contacts[1 - which].center);
            }
        }
    }
    return outlineAt(frame, contact.collider, contact.time);
}

std::vector<std::optional<Neighbor>> neighborsAt(const Frame& frame, double time, int balls) {
    const Parameters& parameters = frame.scene.parameters;
    const std::vector<Solid> solids = solidsAt(frame, time);
    std::vector<std::optional<Neighbor>> found(balls);
    for (int ball = 0; ball < balls; ++ball) {
        const BallSettings& body = parameters.balls[ball];
        const Vec2 center = ballAt(frame, ball, time);
        std::optional<Neighbor>& nearest = found[ball];
        for (const Solid& solid : solids) {
            if (solid.id == ballId(ball) ||
                (nearest &&
                 gapOfBounds(solid.bounds, center, body.radius) > std::max(nearest->gap, 0.0))) {
                continue;
            }
            const double gap = separation(body.around(solid.outline), center).distance;
            if (!nearest || gap < nearest->gap) {
                nearest = {solid.id, gap};
            }
        }
    }
    return found;
}

int possiblePairs(const Scene& scene) {
    const Obstacles& obstacles = scene.parameters.obstacles;
    const auto balls =
        static_cast<int>(std::ranges::count(scene.state.balls, false, &Ball::waiting));
    int pairs = scene.parameters.collision.betweenBalls ? balls * (balls - 1) / 2 : 0;
    for (int obstacle = 0; obstacle < obstacles.count(); ++obstacle) {
        pairs += stands(obstacles, scene.state.obstacleHits, obstacle) ? balls : 0;
    }
    return pairs;
}

} // namespace ponglab
