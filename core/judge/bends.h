// Where a ball's path bends, and what is near it there. A bounce off a round or slanted thing need
// not turn the ball round on either axis.
#pragma once

#include "core/judge/log_view.h"

namespace ponglab {

// How far two steps of one flight may differ, in px.
double stepNoise(const LogView& view, Tick tick);

// The change of the ball's step in a tick, beyond what gravity does.
Vec2 joltAt(const LogView& view, Tick tick);

// The ball's direction changes. A speed-up is no bend.
bool bends(const LogView& view, Tick tick);

// The longest that its step can have been.
double strideAt(const LogView& view, Tick tick);

// A wall or a paddle is within a step of the ball, and so much more.
bool isAtCourt(const LogView& view, Tick tick, double leeway = 0);

// That of a side to which the ball was heading.
bool isTurnedByCourt(const LogView& view, Tick tick, Side toward);

// Those whose bounds are within so many px of the ball's box, whether they still stand or not.
std::vector<int> obstaclesNear(const LogView& view, Tick tick, double margin);

// What the rows say of one ball and of the things that are neither walls nor paddles.
struct Encounters {
    std::vector<Tick> ticks; // in which one of them may have had a part in a bend
    Ruling ruling;
};

} // namespace ponglab
