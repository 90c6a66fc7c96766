// How does a ball ever come to rest?
//
// With a restitution below 1, each hop is a fixed share of the last. There are endlessly many, and
// all are over after a finite time, so no program can make them all. Under `swept`:
//
//   - A hop lower than a millionth of a px is not made. The ball lands: it loses its speed into the
//     surface, and the surface takes up the part of gravity that presses on it. What is left of
//     gravity slides the ball along, with no friction.
//   - Balls that lie on each other are a pile, and are worked out all at once, with the least
//   change
//     that lets nothing move into anything (geometry/projection.h).
//   - Each time that a pile must be worked out again within a tick, a higher hop counts as landing.
//     That bounds the work.
//   - Balls that pass a blow to and fro and get nowhere are treated as a pile too.
//
// All of this keeps momentum between balls, and can only take energy away.
#pragma once

#include "core/collision/world.h"

namespace ponglab {

enum class Force : std::uint8_t {
    Bounce,
    Faint, // a bounce that is too low to see, to hear, or to count as a hit
    Rest,
    Jam,
};

Force forceOf(const World& world, const Body& body, const Next& touch);

void bounceFaintly(World& world, Body& body, const Next& touch);

// Returns the pile. It is empty if there is no answer: a paddle pinches it, or the work is too
// much.
BallSet settle(World& world, Body& body, const Next& touch, Force force);

// Those of these balls that were held up fall freely again, until they next settle. Returns them.
BallSet letGo(World& world, BallSet balls);

} // namespace ponglab
