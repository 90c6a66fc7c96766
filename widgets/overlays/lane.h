// What overlays share.
#pragma once

#include "widgets/canvas/instant.h"

#include <limits>

namespace ponglab {

// Places measured from a paddle: along its axis, and out in front of its face.
struct Lane {
    Side side;
    Box paddle;

    Lane(const Instant& instant, int index)
        : side(instant.parameters().paddles[index].side), paddle(instant.paddle(index)) {}

    Axis along() const { return alongAxis(side); }
    double center() const { return paddle.center[along()]; }
    double thickness() const { return 2 * paddle.half[acrossAxis(side)]; }

    Vec2 at(double coordinate, double inFront) const {
        return unit(along()) * coordinate + unit(acrossAxis(side)) * paddle.edge(opposite(side)) +
               inward(side) * inFront;
    }
    Box band(double middle, double halfWidth, double from, double to) const {
        return boxBetween(at(middle - halfWidth, from), at(middle + halfWidth, to));
    }
};

// The way that a ball takes in this tick.
inline void paintDottedPath(Canvas& canvas, const Instant& instant, int ball) {
    canvas.path(instant.frame.trace.balls[ball].path,
                Ink{colors::velocity, 1, Qt::DotLine}.faded(0.6));
}

// Beyond this many balls, only the first few get labels.
inline constexpr int labelledBalls = 3;

// Lines for dozens of moving balls cannot be read, and take longer than a frame to draw.
inline bool isMovingSwarm(const Instant& instant) {
    return !instant.still && instant.parameters().ballCount() > 16;
}

// For a line that every ball has. One that is under a px wide is drawn many times as fast.
inline Ink inkForEachBall(const Canvas& canvas, const Instant& instant, const Ink& ink) {
    return isMovingSwarm(instant) ? Ink{ink.color, 0.99 / canvas.camera().inkScale()} : ink;
}

// So many of the balls, from the first on, get an overlay's lines.
inline int followedBalls(const Instant& instant) {
    return isMovingSwarm(instant) ? labelledBalls : instant.parameters().ballCount();
}

// So many contacts or meetings are drawn, from the newest back.
inline int shownEvents(const Instant& instant) {
    return isMovingSwarm(instant) ? 6 : std::numeric_limits<int>::max();
}

} // namespace ponglab
