// The gamepads that are plugged in.
#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace ponglab {

struct Gamepad {
    int id = 0;          // the same for as long as it stays plugged in
    Vec2 stick;          // the left one, each part from −1 to 1, with y down
    Vec2 cross;          // the direction pad
    bool action = false; // the lowest button under the right thumb: A on most pads
    bool back = false;   // the one to its right
    bool start = false;
};

// As they are at this instant.
std::vector<Gamepad> readGamepads();

} // namespace ponglab
