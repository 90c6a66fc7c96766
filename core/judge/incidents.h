// What is left over once a game's habits have explained all that they can, and a player would see.
// Each of these adds to a ruling.
#pragma once

#include "core/judge/rounding.h"
#include "core/judge/turns.h"

namespace ponglab {

// Zigzags, turns at nothing, wrong angles off a wall or a face, and returns that are scored all the
// same.
void judgeTurns(const LogView& view, std::span<const Turn> turns, Ruling& ruling);

// Jumps, escapes, slides, a ball that freezes or turns NaN, and dropped fractions.
void judgeFlights(const LogView& view, std::span<const Turn> turns, std::span<const Drift> drifts,
                  Ruling& ruling);

// Under gravity: bounces that gain height, and a ball that sinks. It learns the restitution.
void judgeFloor(const LogView& view, std::span<const Turn> turns, Ruling& ruling, Habits& habits);

// Balls that pass through a paddle, and the count of each part that was met. Call it last: a
// collision that already has its incident gets no second one.
void judgePaddles(const LogView& view, std::span<const Turn> turns, Ruling& ruling);

} // namespace ponglab
