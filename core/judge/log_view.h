// A log's rows as geometry: how far the ball is from each thing, row by row.
#pragma once

#include "core/log/game_log.h"

namespace ponglab {

Parameters parametersOf(const GameLog& log);

// The ball's box against a paddle. Each gap is negative where the two overlap.
struct PaddleGaps {
    double face = 0;   // in front of it
    double back = 0;   // behind it
    double end = 0;    // beside it
    double offset = 0; // of the ball's center from the paddle's, along it
};

class LogView {
public:
    explicit LogView(const GameLog& source);
    LogView(const GameLog& source, const Obstacles& obstacles); // in place of the log's own

    const GameLog& log;
    const Parameters parameters;
    const double radius;
    const double pixel;       // of a screen that shows the court
    const double widestHabit; // a turn this far from a surface may be the game's own line for it

    const LogRow& row(Tick tick) const { return log.rowAt(tick); }
    Vec2 ball(Tick tick) const { return row(tick).position; }
    Vec2 moved(Tick tick) const { return ball(tick + 1) - ball(tick); }
    Vec2 step(Tick tick) const { return row(tick).velocity * row(tick).duration; }
    // What gravity adds to the step in a tick.
    Vec2 fall(Tick tick) const { return log.gravity * (row(tick).duration * row(tick).duration); }
    bool isInPlay(Tick tick) const { return tick >= 0 && ponglab::isInPlay(row(tick).step); }
    Box paddle(int index, Tick tick) const {
        return {row(tick).paddles[index], parameters.paddles[index].size / 2};
    }

    double wallGap(Side side, Vec2 center) const {
        return depthInside(parameters.court.box(), side, center) - radius;
    }
    PaddleGaps gaps(int index, Vec2 center, Tick tick) const;

    // The least of each gap in a tick. A game may test before or after any of its moves, and its
    // anchors may be in doubt.
    PaddleGaps leastGaps(int index, Tick tick) const;

    // The axis along which the ball is played to and fro.
    Axis playAxis() const { return log.sides.empty() ? Axis::X : acrossAxis(log.sides.front()); }
    bool hasFacingPaddles() const;

    // The ball may lose its speed, come to rest and roll.
    bool hasPhysics() const { return log.gravity != Vec2{} || log.isBallsInABox(); }

    // A wall that no paddle stands before or plays against.
    bool isSideWall(Side side) const;

    // The side at which the ball could be scoring, if any.
    std::optional<Side> goalNear(Tick tick) const;

    // The first tick from this one on that is not of this sort.
    Tick endOfRun(Tick tick, LogStep sort) const;

    // "From row 5 to 6, the ball goes from (598, 192) to (597, 196)."
    std::string whereIs(Tick tick) const;
    std::string name(ColliderId collider) const;
    Incident incident(FaultKind kind, std::optional<ColliderId> collider, Tick first, Tick last,
                      Tick tick, const std::string& what) const;

private:
    LogView(const GameLog& source, Parameters own);
};

} // namespace ponglab
