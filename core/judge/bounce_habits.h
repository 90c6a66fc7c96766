// What a game's ordinary bounces tell of it.
#pragma once

#include "core/judge/turns.h"

namespace ponglab {

// The gaps, from the ball's edge to a wall or a face, at which the game's own test may lie.
struct TurnLine {
    double low = 0;
    double high = 0;
    double step = 0; // the ball's usual one, across the line
    int turns = 0;

    double distanceTo(double gap) const { return std::max({low - gap, gap - high, 0.0}); }
};

// From the ordinary turns that have this collider for their cause. Nothing, if there are none.
std::optional<TurnLine> turnLineOf(const LogView& view, std::span<const Turn> turns,
                                   Collider collider);

// Which sides bounce, by indexOf(side).
std::array<bool, 4> bouncingSides(const LogView& view, std::span<const Turn> turns);

// Adds to the habits of the view's own log, and gives each turn its cause by them.
void learnBounces(const LogView& view, std::vector<Turn>& turns, Habits& habits);

// It turned at or behind the line of a paddle's face, and so at nothing else in the court.
bool isInLane(const LogView& view, const Turn& turn);

} // namespace ponglab
