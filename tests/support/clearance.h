// How much room a ball has, worked out apart from core/geometry.
#pragma once

#include "core/model/scene.h"

namespace ponglab::test {

// From the edge of a ball at some place to a box. Negative when they overlap.
inline double gapBetween(const BallSettings& ball, Vec2 center, Box box) {
    const double x = std::abs(center.x - box.center.x) - box.half.x;
    const double y = std::abs(center.y - box.center.y) - box.half.y;
    const auto fromBox = [](double dx, double dy) {
        return std::hypot(std::max(dx, 0.0), std::max(dy, 0.0)) + std::min(std::max(dx, dy), 0.0);
    };
    return ball.shape == BallShape::Circle ? fromBox(x, y) - ball.radius
                                           : fromBox(x - ball.radius, y - ball.radius);
}

inline double gapToSide(const Court& court, const BallSettings& ball, Vec2 p, Side side) {
    return std::array{p.x, court.size.x - p.x, p.y, court.size.y - p.y}[indexOf(side)] -
           ball.radius;
}

// To the nearest wall or paddle, were the ball moved by an offset.
inline double clearance(const Scene& scene, int ball, Vec2 offset = {}) {
    const Vec2 center = scene.state.balls[ball].position + offset;
    const BallSettings& body = scene.parameters.balls[ball];
    double least = 1e9;
    for (const Side side : allSides) {
        if (scene.parameters.court.isWall(side)) {
            least = std::min(least, gapToSide(scene.parameters.court, body, center, side));
        }
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        least = std::min(least, gapBetween(body, center, paddleBox(scene, paddle)));
    }
    return least;
}

// It cannot move a tenth of a px in any direction.
inline bool isCaged(const Scene& scene, int ball) {
    for (int angle = 0; angle < 360; ++angle) {
        if (clearance(scene, ball, turned({0.1, 0}, {0, 0.1}, angle)) >= 0) {
            return false;
        }
    }
    return true;
}

} // namespace ponglab::test
