// Scenes with obstacles, gravity and balls that meet, and what physics says of them.
#pragma once

#include "tests/support/scenes.h"

namespace ponglab::test {

// How many random scenes a test tries.
inline int sceneCount(int usual) {
    const int times = qEnvironmentVariableIntValue("PONGLAB_CROWDS");
    return times > 0 ? times * usual : SANITIZED ? usual / 5 : usual;
}

// 800 × 600 at 60 Hz, with four walls and nothing in it. Balls will meet.
inline Scene table(Vec2 gravity = {}, double restitution = 1) {
    Scene scene;
    scene.parameters.court.left = scene.parameters.court.right = Border::Wall;
    scene.parameters.gravity = gravity;
    scene.parameters.collision.betweenBalls = true;
    scene.parameters.collision.restitution = restitution;
    return scene;
}

inline void put(Scene& scene, Vec2 position, Vec2 velocity, BallSettings body = {10}) {
    scene.parameters.balls.push_back(body);
    scene.state.balls.push_back({.position = position, .velocity = velocity, .waiting = false});
}

inline void put(Scene& scene, const Obstacle& obstacle) {
    scene.parameters.obstacles.edit([&](std::vector<Obstacle>& all) { all.push_back(obstacle); });
}

// Heights count from the lowest corner of the court, so it is never negative.
inline double energyIn(const Scene& scene) {
    const Vec2 g = scene.parameters.gravity;
    const Vec2 size = scene.parameters.court.size;
    const Vec2 lowest{g.x > 0 ? size.x : 0, g.y > 0 ? size.y : 0};
    double energy = 0;
    for (int index = 0; index < scene.parameters.ballCount(); ++index) {
        const Ball& ball = scene.state.balls[index];
        energy += scene.parameters.balls[index].mass *
                  (dot(ball.velocity, ball.velocity) / 2 + dot(g, lowest - ball.position));
    }
    return energy;
}

inline Vec2 momentumIn(const Scene& scene) {
    Vec2 momentum;
    for (int index = 0; index < scene.parameters.ballCount(); ++index) {
        momentum += scene.state.balls[index].velocity * scene.parameters.balls[index].mass;
    }
    return momentum;
}

inline Obstacle randomObstacle(Dice& dice, Vec2 court) {
    return {.shape = static_cast<ObstacleShape>(dice.below(3) == 0),
            .position = {dice.real(0, court.x), dice.real(0, court.y)},
            .size = {dice.real(4, 120), dice.real(4, 40)},
            .angle = dice.below(3) == 0 ? 90.0 * dice.below(3) : dice.real(-180, 180),
            .radius = dice.real(3, 40),
            .hits = dice.below(3)};
}

// A box, as its shadow on each of its two axes shows it.
struct Footprint {
    Vec2 center;
    Vec2 half;
    double angle = 0; // in radians
    double rounding = 0;

    Vec2 x() const { return {std::cos(angle), std::sin(angle)}; }
    Vec2 y() const { return {-std::sin(angle), std::cos(angle)}; }
    double shadow(Vec2 axis) const {
        return half.x * std::abs(dot(x(), axis)) + half.y * std::abs(dot(y(), axis));
    }
};

// Negative by as much as they overlap. It shares no code with core's shapes.
inline double gapBetween(const Footprint& a, const Footprint& b) {
    const Vec2 offset = a.center - b.center;
    if (a.rounding > 0) {
        const Vec2 out{std::abs(dot(offset, b.x())) - b.half.x,
                       std::abs(dot(offset, b.y())) - b.half.y};
        return std::hypot(std::max(out.x, 0.0), std::max(out.y, 0.0)) +
               std::min(std::max(out.x, out.y), 0.0) - a.rounding - b.rounding;
    }
    if (b.rounding > 0) {
        return gapBetween(b, a);
    }
    double widest = -1e9;
    for (const Vec2 axis : {a.x(), a.y(), b.x(), b.y()}) {
        widest = std::max(widest, std::abs(dot(offset, axis)) - a.shadow(axis) - b.shadow(axis));
    }
    return widest;
}

inline Footprint footprintOf(const Obstacle& it) {
    return it.shape == ObstacleShape::Circle
               ? Footprint{it.position, {}, 0, it.radius}
               : Footprint{it.position, it.size / 2, radians(it.angle)};
}

inline Footprint footprintOfBall(const Scene& scene, int ball) {
    const BallSettings& body = scene.parameters.balls[ball];
    const Vec2 center = scene.state.balls[ball].position;
    return body.shape == BallShape::Circle ? Footprint{center, {}, 0, body.radius}
                                           : Footprint{center, {body.radius, body.radius}};
}

// From one ball to the nearest wall, paddle, standing obstacle or earlier ball.
inline double gapAround(const Scene& scene, int ball) {
    const Parameters& parameters = scene.parameters;
    const Footprint own = footprintOfBall(scene, ball);
    double gap = 1e9;
    for (const Side side : allSides) {
        if (parameters.court.isWall(side)) {
            gap = std::min(gap, depthInside(parameters.court.box(), side, own.center) -
                                    parameters.balls[ball].radius);
        }
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        const Box box = paddleBox(scene, paddle);
        gap = std::min(gap, gapBetween(own, {box.center, box.half}));
    }
    for (int index = 0; index < parameters.obstacles.count(); ++index) {
        const Obstacle& it = parameters.obstacles[index];
        if (stands(scene, index) && length(it.position - own.center) < 300) {
            gap = std::min(gap, gapBetween(own, footprintOf(it)));
        }
    }
    for (int other = 0; other < ball && parameters.collision.betweenBalls; ++other) {
        if (!scene.state.balls[other].waiting &&
            length(scene.state.balls[other].position - own.center) < 100) {
            gap = std::min(gap, gapBetween(own, footprintOfBall(scene, other)));
        }
    }
    return gap;
}

inline double smallestGapIn(const Scene& scene) {
    double gap = 1e9;
    for (int ball = 0; ball < scene.parameters.ballCount(); ++ball) {
        gap = scene.state.balls[ball].waiting ? gap : std::min(gap, gapAround(scene, ball));
    }
    return gap;
}

// Puts balls where they touch nothing.
inline void scatter(Scene& scene, Dice& dice, int count, double topSpeed, bool withSquares) {
    const Vec2 size = scene.parameters.court.size;
    for (int tries = 0; scene.parameters.ballCount() < count && tries < 100 * count; ++tries) {
        put(scene, {dice.real(0, size.x), dice.real(0, size.y)},
            dice.heading(dice.real(0, topSpeed)),
            {dice.real(4, 20), static_cast<BallShape>(withSquares && dice.below(3) == 0),
             std::pow(10, dice.real(-1, 1))});
        if (gapAround(scene, scene.parameters.ballCount() - 1) < 0.01) {
            scene.parameters.balls.pop_back();
            scene.state.balls.pop_back();
        }
    }
}

} // namespace ponglab::test
