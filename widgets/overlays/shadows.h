// What the method `separating-axes` worked out, read back from its steps.
#pragma once

#include "core/collision/methods/separating_axes.h"
#include "core/model/trace.h"

namespace ponglab {

// The id of both the method and its overlay.
inline constexpr std::string_view separatingAxes = "separating-axes";

bool triesAxes(const Parameters& parameters);
bool isShadowStep(const Step& step);

struct ShadowsOnAxis {
    Vec2 axis;
    Shadow ball;
    Shadow solid;
    double overlap = 0; // negative for a gap
};

// One ball, at one place, against one thing.
struct ShadowTest {
    int index = 0; // the ball's
    ColliderId collider;
    Shape ball;
    Shape solid;
    std::vector<ShadowsOnAxis> axes; // as they were tried

    bool overlaps() const { return axes.back().overlap > 0; }
};

std::vector<ShadowTest> shadowTestsIn(const Trace& trace);

} // namespace ponglab
