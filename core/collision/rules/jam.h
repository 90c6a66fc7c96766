// What happens to a ball that is driven into a gap too narrow for it?
//
// Between a paddle's corner and a wall, or in a slot just as wide as itself, it can bounce without
// end and get nowhere. After 64 hops in a row of less than a thousandth of a px, it is jammed:
//
//   - from a wedge it leaves through the opening, at the speed that it has;
//   - in a slot it keeps only the part of its velocity that runs along the slot (and if that is
//     nothing, it leaves along the slot at the speed that it has);
//   - in a cage with no way out, it keeps its velocity and waits for a paddle to move.
#pragma once

#include "core/collision/methods/swept_touch.h"

namespace ponglab {

// This bounds a tick's work. A ball that needs more waits for the next tick, with its velocity.
inline constexpr int maxBouncesInATick = 20'000;

inline constexpr double shortHop = 1e-3; // px

struct Jam {
    int shortHops = 0;
    // Of the surfaces that it hops between; else zero. Obstacles share the second half.
    std::array<Vec2, std::size_t{2} * firstObstacleIndex> normals{};
};

// Counts one more touch.
bool isJammed(Jam& jam, const Flight& flight, const Touch& touch);

// False if there is no way out.
bool freeFromJam(Jam& jam, Flight& flight);

void waitForNextTick(Flight& flight);

} // namespace ponglab
