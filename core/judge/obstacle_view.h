// One ball of a log against one obstacle, row by row.
//
// A game may take its ball for a box or for a circle. So the box says what it may have touched, and
// the circle what it must have.
#pragma once

#include "core/judge/bends.h"

namespace ponglab {

class ObstacleView {
public:
    ObstacleView(const LogView& view, int obstacle);

    bool isUprightBox() const { return !outline_.isTurned() && outline_.rounding == 0; }

    double gapAt(Tick row) const { return separation(outer_, view_.ball(row)).distance; }
    double depthAt(Tick row) const { return -separation(inner_, view_.ball(row)).distance; }

    // The least in a tick, wherever the game may have tested the ball.
    double leastGap(Tick tick) const;

    // The ball's box meets it on the way from one row to the next.
    bool isSwept(Tick tick) const;

    // The ball's center goes well inside it on that way.
    bool isCrossed(Tick tick) const;

    // The ball's box would meet it, if it took its step along only one axis.
    bool isMetOnOneAxis(Tick tick) const;

    // The ball's center is in it, wherever the game may have tested the ball in a tick.
    bool holdsCenter(Tick tick) const;

    // Along the axis of least overlap, the ball is already on its way out.
    bool isLeftAt(Tick row) const;

    // Of the side that the ball came in by, if it is a box's and no game can take it for a corner.
    std::optional<Vec2> plainSide(Tick tick) const;

    // The ball's bend in this tick is away from it.
    bool explainsBend(Tick tick) const;

    // For some ticks after this one, the ball heads deeper by every normal that the game may use.
    bool isStillHeadedInto(Tick tick) const;

private:
    std::vector<Vec2> normalsAt(Tick tick) const;

    const LogView& view_;
    Shape outline_;
    Shape outer_; // grown by the ball's box
    Shape inner_; // and by its circle, unless it is stated to be a square
};

} // namespace ponglab
