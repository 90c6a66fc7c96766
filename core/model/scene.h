// A game at one instant: its rules and its state.
#pragma once

#include "core/model/state.h"

namespace ponglab {

struct Scene {
    Parameters parameters;
    State state;
};

inline Box paddleBox(const Scene& scene, int paddle) {
    return {scene.state.paddles[paddle].position, scene.parameters.paddles[paddle].size / 2};
}

// Whether an obstacle is still there.
inline bool stands(const Scene& scene, int obstacle) {
    return stands(scene.parameters.obstacles, scene.state.obstacleHits, obstacle);
}

// The coordinate of a ball's center at the instant that it touches the paddle's inward face.
inline double contactLine(const Scene& scene, int paddle, double radius) {
    return grown(paddleBox(scene, paddle), radius)
        .edge(opposite(scene.parameters.paddles[paddle].side));
}

// The nearest place along its axis at which the whole paddle is in the court.
inline double withinCourt(const Court& court, const PaddleSettings& paddle, double coordinate) {
    const double extent = court.size[alongAxis(paddle.side)];
    const double margin = std::min(paddle.halfLength(), extent / 2);
    return std::clamp(coordinate, margin, extent - margin);
}

// The first paddle on a side, or nobody.
inline int paddleOn(const Parameters& parameters, Side side) {
    const auto found = std::ranges::find(parameters.paddles, side, &PaddleSettings::side);
    return found == parameters.paddles.end() ? nobody
                                             : static_cast<int>(found - parameters.paddles.begin());
}

} // namespace ponglab
