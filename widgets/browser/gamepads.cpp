#include "widgets/platform/gamepads.h"

#include "widgets/browser/bridge.h"

namespace ponglab {

std::vector<Gamepad> readGamepads() {
    std::vector<Gamepad> pads;
    for (const PageMessage& pad : askPage("gamepads")) {
        pads.push_back({pad.value("id", 0),
                        {pad.value("x", 0.0), pad.value("y", 0.0)},
                        {pad.value("right", 0.0), pad.value("down", 0.0)},
                        pad.value("action", false),
                        pad.value("back", false),
                        pad.value("start", false)});
    }
    return pads;
}

} // namespace ponglab
